import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** PrintWriter, which writes each call at once. */
class StdOut {
    private static final PrintWriter OUTPUT = new PrintWriter(System.out, true, StandardCharsets.UTF_8);

    static void println(int value) { OUTPUT.println(value); }
    static void println(double value) { OUTPUT.println(value); }
    static void printf(String format, Object... values) { OUTPUT.format(Locale.US, format, values); }
}
