package harness;

import java.io.BufferedReader;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/** Java 25's java.lang.IO, for a JDK that lacks it. */
public final class IO {
    private static BufferedReader input;

    private IO() {}

    static void reset() {
        input = null;
    }

    public static void print(Object value) { System.out.print(value); }
    public static void println(Object value) { System.out.println(value); }
    public static void println() { System.out.println(); }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }

    public static String readln() {
        try {
            if (input == null) input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
            return input.readLine();
        } catch (IOException error) {
            throw new IOError(error);
        }
    }
}
