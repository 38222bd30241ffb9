package edu.princeton.cs.algs4;

import java.util.Locale;

/** The stand-in's StdOut: one Out on standard output. */
public class StdOut {
    private static final Out OUT = new Out();

    public static void print() {}
    public static void print(Object value) { OUT.print(value); }
    public static void println() { OUT.println(); }
    public static void println(Object value) { OUT.println(value); }
    public static void printf(String format, Object... values) { OUT.printf(format, values); }
    public static void printf(Locale locale, String format, Object... values) { OUT.printf(locale, format, values); }
    public static void close() { OUT.close(); }
}
