package standin;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;

/** Text whose byte-order mark chooses the encoding and is not input, as on the TypeScript side. It never reads ahead. */
public final class MarkedText extends Reader {
    private static final int BUFFER_SIZE = 8192;

    private final InputStream bytes;
    private Reader text;

    public MarkedText(InputStream source) {
        // The harness tells the readers of standard input apart by their buffers, so no read may pass this one by.
        bytes = new BufferedInputStream(source, BUFFER_SIZE) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                return super.read(into, offset, Math.min(length, BUFFER_SIZE - 1));
            }
        };
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (text == null) text = new InputStreamReader(bytes, takeMark());
        return text.read(into, offset, length);
    }

    private String takeMark() throws IOException {
        bytes.mark(3);
        int first = bytes.read(), start = first < 0xef ? 0 : first << 8 | bytes.read() & 0xff;
        if (start != 0xefbb || bytes.read() != 0xbf) bytes.reset();
        return start == 0xfffe || start == 0xfeff ? "UTF-16" : "UTF-8";
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
