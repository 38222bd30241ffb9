import java.awt.Color;
import java.awt.Font;
import java.io.*;
import java.lang.reflect.Array;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.stream.*;

/** Runs the generated classes Case0, Case1… each on a fresh copy of the stand-in, and writes down their outcomes. */
public class Replay {
    static final List<String> outcomes = new ArrayList<>();

    public static void main(String[] args) throws Exception {
        Files.writeString(Path.of("version"), "" + Runtime.version().feature());
        URL[] path = {new File(args[0]).toURI().toURL()};
        for (int i = 0; i < Integer.parseInt(args[1]); i++) {
            System.setIn(new FileInputStream(i + ".in"));
            System.setOut(new PrintStream(i + ".out", "UTF-8"));
            ClassLoader fresh = new URLClassLoader(path, null);
            fresh.loadClass("standin.Settings").getMethod("load", String.class).invoke(null, i + ".settings");
            Object outcome = fresh.loadClass("Case" + i).getMethod("run").invoke(null);
            Files.writeString(Path.of(i + ".json"), outcome.toString());
        }
    }

    static void step(Callable<Object> call) {
        try {
            outcomes.add("{\"value\":" + json(call.call()) + "}");
        } catch (Exception error) {
            Stream<Class<?>> classes = Stream.<Class<?>>iterate(error.getClass(), Objects::nonNull, Class::getSuperclass);
            outcomes.add("{\"thrown\":" + json(classes.map(Class::getSimpleName).toArray()) + "}");
        }
    }

    static String json(Object value) {
        if (value instanceof Color c) return json(new int[] {c.getRed(), c.getGreen(), c.getBlue(), c.getAlpha()});
        if (value instanceof Font f) return json(new Object[] {f.getName(), f.getStyle(), f.getSize()});
        if (value instanceof Long) return "{\"long\":\"" + value + "\"}";
        if (value instanceof Number n) return "{\"double\":\"" + n.doubleValue() + "\"}";
        if (value == null || value instanceof Boolean) return "" + value;
        if (value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value)).mapToObj(i -> json(Array.get(value, i))).toList().toString();
        }
        return value.toString().chars().mapToObj(c -> String.format("\\u%04x", c)).collect(Collectors.joining("", "\"", "\""));
    }
}
