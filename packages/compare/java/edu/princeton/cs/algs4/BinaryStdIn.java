package edu.princeton.cs.algs4;

/** The stand-in's BinaryStdIn: one BinaryIn on standard input. */
public class BinaryStdIn {
    private static final BinaryIn IN = new BinaryIn();

    public static boolean isEmpty() { return IN.isEmpty(); }
    public static boolean readBoolean() { return IN.readBoolean(); }
    public static byte readByte() { return IN.readByte(); }
    public static char readChar() { return IN.readChar(); }
    public static char readChar(int r) { return IN.readChar(r); }
    public static short readShort() { return IN.readShort(); }
    public static int readInt() { return IN.readInt(); }
    public static int readInt(int r) { return IN.readInt(r); }
    public static long readLong() { return IN.readLong(); }
    public static float readFloat() { return IN.readFloat(); }
    public static double readDouble() { return IN.readDouble(); }
    public static String readString() { return IN.readString(); }
    public static void close() {}
}
