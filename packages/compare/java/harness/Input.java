package harness;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import standin.Settings;

/**
 * A run's standard input. It comes a line at a time, so that the trace shows what had been printed when each was
 * wanted. src/trace/input.ts does the same for the port. Each reader still gets just the bytes that a pipe would give it.
 */
public final class Input extends InputStream {
    /** Takes the place of FileDescriptor's. */
    public static FileDescriptor in;
    private static Input current;
    private static FileInputStream file;

    /** What a pipe would have put in one reader's buffer, and is yet to be handed over. */
    private static final class Share {
        int next, end;
    }

    private final byte[] bytes;
    private final Map<byte[], Share> shares = new IdentityHashMap<>();
    private final byte[] oneByte = new byte[1];
    /** With a person at the keyboard, a reader's buffer gets only one line. */
    private final boolean isTyped = Boolean.parseBoolean(Settings.text("isTyped"));
    private long linesLeft = Settings.integer("budget.input");
    private int unshared, noted = -1;
    private boolean isClosed;

    private Input(byte[] bytes) {
        this.bytes = bytes;
    }

    static void open() throws IOException {
        System.setIn(current = new Input(Files.readAllBytes(Settings.result("input").toPath())));
    }

    static void openDescriptor() throws IOException {
        if (file == null) in = (file = new FileInputStream(Settings.result("input"))).getFD();
    }

    static void release() throws IOException {
        if (file != null) file.close();
        file = null;
    }

    /** For a program that could tell lines from a pipe's whole chunks. */
    static void stopSplitting() {
        current.linesLeft = 0;
        Trace.noteOnce("full", "input");
    }

    @Override
    public synchronized int read() throws IOException {
        return read(oneByte, 0, 1) < 0 ? -1 : oneByte[0] & 255;
    }

    @Override
    public synchronized int read(byte[] buffer, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, buffer.length);
        if (isClosed) throw new IOException("Stream closed");
        if (length == 0) return 0;
        Share share = shares.get(buffer);
        if (share == null) {
            if (!shares.isEmpty()) Trace.noteHere("reader", "");
            share = new Share();
            share.next = unshared;
            share.end = unshared += Math.min(length, (isTyped ? endOfLine(unshared) : bytes.length) - unshared);
            shares.put(buffer, share);
        }
        noteWanted(share.next);
        int count = Math.min(length, (linesLeft > 0 ? Math.min(endOfLine(share.next), share.end) : share.end) - share.next);
        System.arraycopy(bytes, share.next, buffer, offset, count);
        share.next += count;
        if (share.next == share.end) shares.remove(buffer);
        return count == 0 ? -1 : count;
    }

    private void noteWanted(int position) {
        boolean startsLine = position == 0 || position == bytes.length || bytes[position - 1] == '\n';
        if (!startsLine || position <= noted || linesLeft == 0) return;
        noted = position;
        Trace.noteHere("input", "" + position, Output.printed());
        if (--linesLeft == 0) stopSplitting();
    }

    private int endOfLine(int start) {
        int end = start;
        while (end < bytes.length && bytes[end++] != '\n');
        return end;
    }

    /** A reader goes on reading for as long as more is available. */
    @Override
    public synchronized int available() {
        if (linesLeft > 0 || isTyped) return 0;
        return bytes.length - unshared + shares.values().stream().mapToInt(share -> share.end - share.next).sum();
    }

    @Override
    public synchronized void close() {
        isClosed = true;
    }
}
