package harness;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import standin.Settings;

/** A run's standard output or standard error, which goes to a file of the results. */
public final class Output extends OutputStream {
    private static final int FLUSH_AT = 1 << 16;
    /** They take the place of FileDescriptor's. */
    public static FileDescriptor out, err;
    private static Output standard, errors;

    private final FileOutputStream file;
    private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
    private final long limit = Settings.integer("maxOutput");
    private boolean isBuffering = true;
    private volatile long count;

    private Output(String name) throws IOException {
        file = new FileOutputStream(Settings.result(name));
    }

    static void reset() throws IOException {
        standard = new Output("stdout");
        errors = new Output("stderr");
        out = standard.file.getFD();
        err = errors.file.getFD();
        System.setOut(new PrintStream(standard, true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(errors, true, StandardCharsets.UTF_8));
    }

    /** The bytes of standard output so far. */
    static long printed() {
        return standard.count;
    }

    /** For when the JVM may be gone at any moment, or the program writes to the descriptors itself. */
    static void stopBuffering() {
        standard.send(false);
        errors.send(false);
    }

    static void closeFiles() throws IOException {
        standard.file.close();
        errors.file.close();
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (this == standard) Trace.print(length);
        synchronized (this) {
            pending.write(bytes, offset, (int) Math.max(0, Math.min(length, limit - count)));
            count += length;
            if (!isBuffering || pending.size() > FLUSH_AT) send(isBuffering);
        }
        if (count > limit) Launcher.stop("output");
    }

    private synchronized void send(boolean goesOnBuffering) {
        isBuffering = goesOnBuffering;
        try {
            if (pending.size() > 0) pending.writeTo(file);
        } catch (IOException closedByProgram) {
            // System.out keeps quiet about that too.
        }
        pending.reset();
    }
}
