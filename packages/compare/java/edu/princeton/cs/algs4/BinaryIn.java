package edu.princeton.cs.algs4;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.NoSuchElementException;
import standin.Resources;

/** The stand-in's BinaryIn. */
public class BinaryIn {
    private final InputStream source;
    /** The byte being read, and how many of its bits are left. */
    private int current, waiting;

    public BinaryIn() { this(System.in); }
    public BinaryIn(String name) { this(Resources.open(name)); }
    public BinaryIn(URL url) { this(url.toString()); }
    public BinaryIn(InputStream source) { this.source = new BufferedInputStream(source); }

    public boolean exists() { return true; }
    public boolean isEmpty() { return waiting == 0 && !fill(); }
    public boolean readBoolean() { return bits(1) == 1; }
    public byte readByte() { return (byte) bits(8); }
    public char readChar() { return (char) bits(8); }
    public char readChar(int r) { return (char) bits(BinaryOut.width(r, 16)); }
    public short readShort() { return (short) bits(16); }
    public int readInt() { return (int) bits(32); }
    public int readInt(int r) { return (int) bits(BinaryOut.width(r, 32)); }
    public long readLong() { return bits(64); }
    public float readFloat() { return Float.intBitsToFloat(readInt()); }
    public double readDouble() { return Double.longBitsToDouble(bits(64)); }

    public String readString() {
        StringBuilder text = new StringBuilder();
        do text.append(readChar());
        while (!isEmpty());
        return text.toString();
    }

    private long bits(int count) {
        long value = 0;
        for (int i = 0; i < count; i++) {
            if (isEmpty()) throw new NoSuchElementException("the input has ended");
            value = value << 1 | current >> --waiting & 1;
        }
        return value;
    }

    private boolean fill() {
        try {
            current = source.read();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        waiting = current < 0 ? 0 : 8;
        return waiting > 0;
    }
}
