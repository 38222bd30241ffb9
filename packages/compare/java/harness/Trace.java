package harness;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import standin.Settings;

/** Writes down what the program does, and from which line. The format is described in src/trace/format.ts. */
final class Trace {
    private static final int FLUSH_AT = 1 << 16;
    private static final StackWalker WALKER = StackWalker.getInstance();
    private static final Map<String, Integer> PLACES = new HashMap<>();
    private static final Set<String> NOTED = new HashSet<>();
    private static final StringBuilder PENDING = new StringBuilder();
    private static Digest untraced;
    private static int mostCallers;
    /** The room that is left for each kind of entry. */
    private static long calls, details, prints, randoms, numbers, stacks;
    private static OutputStream file;

    private Trace() {}

    private static long budget(String kind) {
        return Settings.integer("budget." + kind);
    }

    static synchronized void reset() throws IOException {
        PLACES.clear();
        PLACES.put("", 0);
        NOTED.clear();
        untraced = new Digest();
        mostCallers = (int) budget("callers");
        calls = budget("call");
        details = budget("detail");
        prints = budget("print");
        randoms = budget("random");
        numbers = budget("numbers");
        stacks = budget("stacks");
        file = new FileOutputStream(Settings.result("trace"));
    }

    static synchronized void close() {
        if (untraced.calls > 0) note("digest", "", untraced.calls, untraced.sum);
        try (OutputStream closing = file) {
            flush();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        } finally {
            file = null;
        }
    }

    /** A drawing or audio call. A detail sets one pixel or plays one sample. */
    static synchronized void call(boolean isDetail, String receiver, String method, Object... arguments) {
        if (isDetail) {
            if (--details >= 0) write("call", caller(1), receiver + "." + method, arguments);
            else if (details == -1) note("full", "detail");
            return;
        }
        for (Object argument : arguments) if (argument instanceof double[] array) numbers -= array.length;
        if (--calls >= 0 && numbers >= 0) write("call", callers(), receiver + "." + method, arguments);
        else untraced.add(receiver + "." + method, arguments);
    }

    static synchronized void print(int byteCount) {
        if (--prints >= 0) write("print", callers(), "", byteCount);
    }

    static synchronized void random(boolean isSeededByProgram) {
        if (--randoms >= 0) write("random", caller(1), isSeededByProgram ? "seeded" : "");
        else if (randoms == -1) note("full", "random");
    }

    static synchronized void frame(String window, Object... values) {
        write("frame", caller(mostCallers), window, values);
    }

    static synchronized void note(String kind, String name, Object... values) {
        write(kind, 0, name, values);
    }

    static synchronized void noteOnce(String kind, String name) {
        if (NOTED.add(kind + name)) note(kind, name);
    }

    /** The same, with the program's line. */
    static synchronized void noteHere(String kind, String name, Object... values) {
        if (file != null && NOTED.add(kind + name)) write(kind, caller(1), name, values);
    }

    static synchronized void end(String how, StackTraceElement[] stack, Object... values) {
        Stream<StackTraceElement> own = Stream.of(stack).filter(frame -> ProgramLoader.isProgramClass(frame.getClassName()));
        StringBuilder lines = new StringBuilder();
        own.limit(mostCallers).forEach(frame -> addLine(lines, frame.getClassName(), frame.getFileName(), frame.getLineNumber()));
        write("end", placeOf(lines.toString()), how, values);
    }

    private static int callers() {
        return caller(--stacks >= 0 ? mostCallers : 1);
    }

    /** The innermost lines of the program's own. */
    private static int caller(int depth) {
        return placeOf(WALKER.walk(stream -> {
            StringBuilder lines = new StringBuilder();
            Iterator<StackWalker.StackFrame> frames = stream.iterator();
            for (int left = depth; left > 0 && frames.hasNext(); ) {
                StackWalker.StackFrame frame = frames.next();
                if (!ProgramLoader.isProgramClass(frame.getClassName())) continue;
                addLine(lines, frame.getClassName(), frame.getFileName(), frame.getLineNumber());
                left--;
            }
            return lines.toString();
        }));
    }

    /** `its/package/File.java:12` */
    private static void addLine(StringBuilder lines, String className, String fileName, int line) {
        String folder = className.substring(0, className.lastIndexOf('.') + 1).replace('.', '/');
        lines.append(lines.isEmpty() ? "" : "\n").append(folder).append(fileName).append(':').append(line);
    }

    private static int placeOf(String lines) {
        Integer known = PLACES.get(lines);
        if (known != null) return known;
        write("place", PLACES.size(), lines);
        PLACES.put(lines, PLACES.size());
        return PLACES.size() - 1;
    }

    /** A line is made whole before it is kept, since the program's stack may overflow at any call. */
    private static void write(String kind, int place, String name, Object... values) {
        if (file == null) return;
        StringBuilder line = new StringBuilder("[\"").append(kind).append("\",").append(place).append(',').append(Json.quote(name));
        for (Object value : values) line.append(',').append(Json.of(value));
        PENDING.append(line.append("]\n"));
        if (PENDING.length() > FLUSH_AT) flush();
    }

    private static void flush() {
        try {
            if (file != null) file.write(PENDING.toString().getBytes(StandardCharsets.UTF_8));
            PENDING.setLength(0);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
