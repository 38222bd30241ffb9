import java.io.BufferedInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Scanner;

/** Scanner, with nothing added. */
class StdIn {
    private static final Scanner INPUT =
        new Scanner(new BufferedInputStream(System.in), StandardCharsets.UTF_8).useLocale(Locale.US);

    static boolean isEmpty() { return !INPUT.hasNext(); }
    static int readInt() { return INPUT.nextInt(); }
    static double readDouble() { return INPUT.nextDouble(); }
}
