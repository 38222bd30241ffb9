import static org.assertj.core.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.*;
import java.util.stream.Stream;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

class FiveTest {
    Account account;

    @BeforeEach
    void open() { account = new Account(); }

    @Test
    @DisplayName("A new account is empty")
    void isEmpty() {
        assertThat(account.entries()).isEmpty();
        assertThat(account.cents()).isEqualTo(0);
        assertThat(account.note()).isNotPresent();
    }

    @Test void message() { assertEquals("negative: -1.0", assertThrows(RuntimeException.class, () -> account.add(-1)).getMessage()); }
    @Test void thrown() { assertThatExceptionOfType(IllegalArgumentException.class).isThrownBy(() -> account.add(-2)).withMessage("negative: -2.0"); }
    @Test void failsOnMessage() { assertThatThrownBy(() -> account.add(-2)).hasMessageContaining("positive"); }
    @Test void failsInAll() { assertAll(() -> assertEquals(0, account.count()), () -> assertEquals(1L, account.cents(), () -> "cents")); }
    @Disabled @Test void disabled() { account.add(-1); }

    @ParameterizedTest
    @ValueSource(doubles = { 1, 2.5, -1 })
    void adds(double amount) { account.add(amount); }

    @ParameterizedTest
    @CsvSource({ "1.5, 150, 'a, b'", "2, 201, c", "0, 0," })
    void cents(double amount, long cents, String note) {
        account.add(amount);
        assertEquals(cents, account.cents());
        assertThat(note).isNotEmpty();
    }

    static Stream<Arguments> words() { return Stream.of(Arguments.of("ab", 2), Arguments.of("abc", 2)); }

    @ParameterizedTest
    @MethodSource("words")
    void lengths(String word, int length) { assertThat(word).hasSize(length); }

    @Nested
    class WithMoney {
        final List<Double> expected = new ArrayList<>(List.of(1.0, 2.0));

        @BeforeEach
        void deposit() { account.add(1); account.add(2); }

        @Test void items() { assertThat(account.entries()).containsExactly(1.0, 2.0).containsExactlyElementsOf(expected); expected.clear(); }
        @Test void anyOrder() { assertThat(account.entries()).containsExactlyInAnyOrder(2.0, 1.0).hasSameSizeAs(expected); }
        @Test void failsOnOrder() { assertThat(account.entries()).containsExactly(2.0, 1.0); }
        @Test void array() { assertThat(account.sizes()).containsExactly(new int[] { 2, 4 }).isEqualTo(new int[] { 2, 4 }); }
        @Test void close() { assertThat(account.total()).isCloseTo(3.01, within(0.1)).isGreaterThan(2); }
        @Test void failsToMatch() { assertThat(account.entries()).allMatch(entry -> entry > 1); }
    }
}
