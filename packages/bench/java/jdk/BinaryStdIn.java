import java.io.*;

/** BufferedInputStream, under the least code that gives bits. */
class BinaryStdIn {
    private static final InputStream INPUT = new BufferedInputStream(System.in);
    private static long bits;
    private static int count;

    static boolean isEmpty() { return count == 0 && !takeByte(); }
    static boolean readBoolean() { return readInt(1) == 1; }
    static char readChar() { return (char) readInt(8); }

    static int readInt(int width) {
        while (count < width && takeByte());
        count -= width;
        return (int) (bits >> count & (1L << width) - 1);
    }

    private static boolean takeByte() {
        try {
            int next = INPUT.read();
            if (next < 0) return false;
            bits = bits << 8 | next;
            count += 8;
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
