import java.io.*;

/** BufferedOutputStream, under the least code that takes bits. */
class BinaryStdOut {
    private static final OutputStream OUTPUT = new BufferedOutputStream(System.out);
    private static long bits;
    private static int count;

    static void write(boolean bit) { write(bit ? 1 : 0, 1); }
    static void write(char character) { write(character, 8); }

    static void write(int value, int width) {
        bits = bits << width | value;
        try {
            for (count += width; count >= 8; count -= 8) OUTPUT.write((int) (bits >> count - 8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void flush() {
        try {
            OUTPUT.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
