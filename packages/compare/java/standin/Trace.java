package standin;

import java.awt.Color;
import java.awt.Font;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Writes down what the program does, and from which line. The format is described in src/trace/format.ts. */
public final class Trace {
    private static final StackWalker WALKER = StackWalker.getInstance();
    private static final Map<String, Long> ROOM = new HashMap<>();
    private static Writer file;

    private Trace() {}

    static void open() throws IOException {
        file = Files.newBufferedWriter(Settings.result("trace").toPath());
    }

    static synchronized void close() throws IOException {
        file.close();
        file = null;
    }

    /** A drawing or audio call. */
    public static void call(String name, Object... arguments) {
        record("call", name, arguments);
    }

    /** A use of the random generator. */
    public static void random() {
        record("random", "");
    }

    static synchronized void record(String kind, String name, Object... arguments) {
        if (spend(kind, 0) < 0) return;
        for (Object argument : arguments) {
            if (argument instanceof double[] array && spend("numbers", array.length) < 0) ROOM.put(kind, 0L);
        }
        if (spend(kind, 1) < 0) write("full", "", kind);
        else write(kind, caller(), name, arguments);
    }

    /** Takes from the budget for one kind of entry, and returns what is left. */
    private static long spend(String kind, long amount) {
        return ROOM.compute(kind, (key, left) -> (left != null ? left : Long.getLong("standin.budget." + key, 0)) - amount);
    }

    /** How the program ended: `exit`, `error`, `stopped`, or `unable` when the fault is not the program's. */
    static void end(String how, StackTraceElement[] stack, String detail) {
        write("end", placeOf(Stream.of(stack)), how, detail);
    }

    private static String caller() {
        return WALKER.walk(frames -> placeOf(frames
            .filter(frame -> ProgramLoader.isProgramClass(frame.getClassName()))
            .map(StackWalker.StackFrame::toStackTraceElement)));
    }

    /** The innermost line of the program's own, as `its/package/File.java:12`. */
    private static String placeOf(Stream<StackTraceElement> stack) {
        return stack.filter(frame -> ProgramLoader.isProgramClass(frame.getClassName())).findFirst().map(frame -> {
            String folder = frame.getClassName().substring(0, frame.getClassName().lastIndexOf('.') + 1);
            return folder.replace('.', '/') + frame.getFileName() + ":" + frame.getLineNumber();
        }).orElse("");
    }

    private static synchronized void write(String kind, String place, String name, Object... arguments) {
        if (file == null) return;
        StringBuilder line = new StringBuilder("[\"").append(kind).append("\",").append(quote(place));
        line.append(',').append(quote(name));
        for (Object argument : arguments) line.append(',').append(json(argument));
        try {
            file.append(line.append("]\n"));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static String json(Object value) {
        if (value instanceof String text) return quote(text);
        if (value instanceof Color color) return "{\"color\":" + color.getRGB() + "}";
        if (value instanceof Font font) {
            return "{\"font\":[" + quote(font.getName()) + "," + font.getStyle() + "," + font.getSize() + "]}";
        }
        if (value instanceof Double number && !Double.isFinite(number)) return "{\"code\":\"" + number + "\"}";
        if (value instanceof double[] array) {
            ByteBuffer bytes = ByteBuffer.allocate(8 * array.length).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asDoubleBuffer().put(array);
            return "{\"numbers\":\"" + Base64.getEncoder().encodeToString(bytes.array()) + "\"}";
        }
        return String.valueOf(value);
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            if (c < ' ' || c > '~' || c == '"' || c == '\\') quoted.append(String.format("\\u%04x", (int) c));
            else quoted.append(c);
        }
        return quoted.append('"').toString();
    }
}
