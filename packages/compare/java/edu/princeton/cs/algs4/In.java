package edu.princeton.cs.algs4;

import java.io.File;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.InputMismatchException;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Scanner;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import standin.Check;
import standin.Edition;
import standin.MarkedText;
import standin.Resources;

/** The stand-in's In: a Scanner in the US locale. */
public class In {
    private static final Pattern ONE_CHARACTER = Pattern.compile(".", Pattern.DOTALL);
    private static final Pattern THE_REST = Pattern.compile(".+", Pattern.DOTALL);

    private final Scanner scanner;

    public In() { this(scan(System.in)); }
    public In(String name) { this(scan(Resources.open(name))); }
    public In(File file) { this(Check.present(file).getPath()); }
    public In(URL url) { this(Check.present(url).toString()); }
    public In(Scanner scanner) { this.scanner = Check.present(scanner); }

    private static Scanner scan(InputStream source) {
        return new Scanner(new MarkedText(source)).useLocale(Locale.US);
    }

    public boolean exists() { return true; }
    public void close() { scanner.close(); }

    public boolean isEmpty() { return !scanner.hasNext(); }
    public boolean hasNextLine() { return scanner.hasNextLine(); }
    public boolean hasNextChar() { return scanner.hasNextLine(); }

    public String readLine() { return scanner.hasNextLine() ? scanner.nextLine() : null; }
    public String readString() { return scanner.next(); }
    public int readInt() { return token(scanner::nextInt); }
    public long readLong() { return token(scanner::nextLong); }
    public short readShort() { return token(scanner::nextShort); }
    public byte readByte() { return token(scanner::nextByte); }
    public double readDouble() { return token(scanner::nextDouble); }
    public float readFloat() { return token(scanner::nextFloat); }

    public char readChar() {
        String next = scanner.findWithinHorizon(ONE_CHARACTER, 0);
        if (next == null) throw new NoSuchElementException("the input has ended");
        return next.charAt(0);
    }

    public boolean readBoolean() {
        String word = scanner.next();
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> {
                String problem = "\"" + word + "\" is not a boolean";
                throw Edition.has("mismatchesBooleans") ? new InputMismatchException(problem) : new java.util.NoSuchElementException(problem);
            }
        };
    }

    public String readAll() { return scanner.hasNextLine() ? scanner.findWithinHorizon(THE_REST, 0) : ""; }
    public String[] readAllStrings() { return new Scanner(readAll()).tokens().toArray(String[]::new); }
    public int[] readAllInts() { return Stream.of(readAllStrings()).mapToInt(Integer::parseInt).toArray(); }
    public long[] readAllLongs() { return Stream.of(readAllStrings()).mapToLong(Long::parseLong).toArray(); }
    public double[] readAllDoubles() { return Stream.of(readAllStrings()).mapToDouble(Double::parseDouble).toArray(); }

    public String[] readAllLines() {
        List<String> lines = new ArrayList<>();
        while (scanner.hasNextLine()) lines.add(scanner.nextLine());
        return lines.toArray(String[]::new);
    }

    public static int[] readInts() { return new In().readAllInts(); }
    public static int[] readInts(String name) { return new In(name).readAllInts(); }
    public static double[] readDoubles() { return new In().readAllDoubles(); }
    public static double[] readDoubles(String name) { return new In(name).readAllDoubles(); }
    public static String[] readStrings() { return new In().readAllStrings(); }
    public static String[] readStrings(String name) { return new In(name).readAllStrings(); }

    /** Scanner leaves a token of the wrong type where it is; most editions of the library consume it. */
    private <T> T token(Supplier<T> read) {
        try {
            return read.get();
        } catch (InputMismatchException mismatch) {
            if (Edition.has("keepsWrongToken")) throw mismatch;
            throw new InputMismatchException("\"" + scanner.next() + "\" is not a number of the kind asked for");
        }
    }
}
