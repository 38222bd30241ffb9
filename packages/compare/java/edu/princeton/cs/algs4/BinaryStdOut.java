package edu.princeton.cs.algs4;

import standin.Check;

/** The stand-in's BinaryStdOut: one BinaryOut on standard output. */
public class BinaryStdOut {
    private static final BinaryOut OUT = new BinaryOut();

    public static void write(boolean x) { OUT.write(x); }
    public static void write(byte x) { OUT.write(x); }
    public static void write(short x) { OUT.write(x); }
    public static void write(int x) { OUT.write(x); }
    public static void write(long x) { OUT.write(x); }
    public static void write(float x) { OUT.write(x); }
    public static void write(double x) { OUT.write(x); }
    public static void write(char x) { OUT.write(x); }
    public static void write(char x, int r) { OUT.write(x, r); }
    public static void write(String text) { OUT.write(text); }
    public static void write(String text, int r) { OUT.write(text, r); }
    public static void flush() { OUT.flush(); }
    public static void close() { OUT.close(); }

    public static void write(int x, int r) {
        Check.that(x >= 0 || r == 32, "a value is negative");
        OUT.write(x, r);
    }
}
