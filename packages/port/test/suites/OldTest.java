import junit.framework.TestCase;

public class OldTest extends TestCase {
    private Account account;

    public OldTest(String name) { super(name); }

    protected void setUp() throws Exception {
        super.setUp();
        account = new Account();
    }

    public void testStartsEmpty() { assertEquals(0, account.count()); }
    public void testFailsOnText() { assertEquals("the text", "a", "b"); }
    public void testFailsByHand() { fail("always"); }
}
