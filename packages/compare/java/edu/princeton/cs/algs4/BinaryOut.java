package edu.princeton.cs.algs4;

import java.io.BufferedOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import standin.Check;
import standin.Resources;

/** The stand-in's BinaryOut. As in the real one, what is never flushed may be lost. */
public class BinaryOut {
    private final PrintStream sink;
    /** The bits of a byte that is not yet whole, and how many they are. */
    private int current, count;

    public BinaryOut() { this(System.out); }
    public BinaryOut(String name) { this(Resources.create(name)); }
    public BinaryOut(OutputStream sink) { this.sink = new PrintStream(new BufferedOutputStream(sink)); }

    public void write(boolean x) { bits(x ? 1 : 0, 1); }
    public void write(byte x) { bits(x, 8); }
    public void write(short x) { bits(x, 16); }
    public void write(int x) { bits(x, 32); }
    public void write(long x) { bits(x, 64); }
    public void write(float x) { bits(Float.floatToRawIntBits(x), 32); }
    public void write(double x) { bits(Double.doubleToRawLongBits(x), 64); }
    public void write(char x) { write(x, 8); }
    public void write(char x, int r) { write((int) x, width(r, 16)); }
    public void write(String text) { write(text, 8); }
    public void write(String text, int r) { for (char x : text.toCharArray()) write(x, r); }

    public void write(int x, int r) {
        Check.that(x < 1L << width(r, 32), "a value does not fit in its bits");
        bits(x, r);
    }

    public void flush() {
        bits(0, (8 - count) % 8);
        sink.flush();
    }

    public void close() {
        flush();
        sink.close();
    }

    static int width(int r, int most) {
        Check.that(r >= 1 && r <= most, "a number of bits is out of range");
        return r;
    }

    private void bits(long value, int width) {
        for (int shift = width - 1; shift >= 0; shift--) {
            current = current << 1 | (int) (value >> shift & 1);
            count = (count + 1) % 8;
            if (count == 0) sink.write(current);
        }
    }
}
