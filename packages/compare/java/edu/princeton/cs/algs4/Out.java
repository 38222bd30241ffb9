package edu.princeton.cs.algs4;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import standin.Resources;

/** The stand-in's Out. Primitives arrive boxed, which prints them the same. */
public class Out {
    private final PrintStream stream;

    public Out() { this(System.out); }
    public Out(String name) { this(Resources.create(name)); }
    public Out(OutputStream sink) { stream = new PrintStream(sink, true, StandardCharsets.UTF_8); }

    public void print() {}
    public void print(Object value) { stream.print(value); }
    public void println() { print("\n"); }
    public void println(Object value) { print(value + "\n"); }
    public void printf(String format, Object... values) { printf(Locale.US, format, values); }
    public void printf(Locale locale, String format, Object... values) { print(String.format(locale, format, values)); }
    public void close() { stream.close(); }
}
