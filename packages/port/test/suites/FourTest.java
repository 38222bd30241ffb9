import static org.hamcrest.CoreMatchers.*;
import static org.junit.Assert.*;

import java.io.*;
import java.util.*;
import org.junit.*;

public class FourTest {
    private static int opened;
    private final Account account = new Account();
    private int steps;

    @BeforeClass public static void open() { opened++; }
    @Before public void deposit() { account.add(2); }
    @After public void check() { assertTrue("steps", steps < 2); }

    private void step() { this.steps++; }

    // Each test has its own account.
    @Test public void once() { step(); assertEquals(1, account.count()); assertEquals(1, opened); }
    @Test public void onceMore() { step(); assertEquals(200, account.cents()); }
    @Test public void failsAfterwards() { step(); step(); }
    @Test public void tolerance() { assertEquals(2.05, account.total(), 0.1); }
    @Test public void failsTolerance() { assertEquals("total", 2.05, account.total(), 0.01); }
    @Test public void failsWithoutDelta() { assertEquals(2.0, account.total()); }
    @Test public void lists() { assertEquals(List.of(2.0), account.entries()); }
    @Test public void failsOnOtherBox() { assertEquals(Integer.valueOf(2), account.entries().get(0)); }
    @Test public void failsOnCharacter() { assertEquals((Object) "a", 'a'); }
    @Test public void arrays() { assertArrayEquals(new int[] { 1, 2 }, account.sizes()); }
    @Test public void failsOnArrayIdentity() { assertEquals((Object) new int[] { 1, 2 }, account.sizes()); }
    @Test(expected = IllegalArgumentException.class) public void negative() { account.add(-1); }
    @Test(expected = NullPointerException.class) public void onNull() { String[] none = { null }; none[0].length(); }
    @Test(expected = IllegalStateException.class) public void failsOnOtherException() { account.add(-1); }
    @Test(timeout = 60000) public void inTime() { Account.spin(0); }
    @Test(timeout = 200) public void failsOnTime() { Account.spin(1); }
    @Ignore("later") @Test public void ignored() { fail(); }
    @Test public void matchers() { assertThat("teapot", allOf(startsWith("tea"), not("tea"))); }
    @Test public void failsMatcher() { assertThat("count", account.count(), is(2)); }

    @Test
    public void captures() {
        PrintStream before = System.out;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream("Class\n".getBytes()));
        System.setOut(new PrintStream(out));
        Account.greet();
        System.setOut(before);
        assertEquals("Hello, Class", out.toString().trim());
    }
}
