package edu.princeton.cs.algs4;

/** The stand-in's StdIn: one In on standard input. */
public class StdIn {
    private static final In IN = new In();

    public static boolean isEmpty() { return IN.isEmpty(); }
    public static boolean hasNextLine() { return IN.hasNextLine(); }
    public static boolean hasNextChar() { return IN.hasNextChar(); }
    public static String readLine() { return IN.readLine(); }
    public static char readChar() { return IN.readChar(); }
    public static String readString() { return IN.readString(); }
    public static int readInt() { return IN.readInt(); }
    public static long readLong() { return IN.readLong(); }
    public static short readShort() { return IN.readShort(); }
    public static byte readByte() { return IN.readByte(); }
    public static double readDouble() { return IN.readDouble(); }
    public static float readFloat() { return IN.readFloat(); }
    public static boolean readBoolean() { return IN.readBoolean(); }
    public static String readAll() { return IN.readAll(); }
    public static String[] readAllStrings() { return IN.readAllStrings(); }
    public static String[] readAllLines() { return IN.readAllLines(); }
    public static int[] readAllInts() { return IN.readAllInts(); }
    public static long[] readAllLongs() { return IN.readAllLongs(); }
    public static double[] readAllDoubles() { return IN.readAllDoubles(); }
    public static int[] readInts() { return IN.readAllInts(); }
    public static double[] readDoubles() { return IN.readAllDoubles(); }
    public static String[] readStrings() { return IN.readAllStrings(); }
}
