package harness;

import java.lang.reflect.Method;
import java.util.Arrays;
import standin.Loudspeaker;

/** Methods of today's library, for a program that is run on an older copy. The tool sends its calls of them here. */
public final class Backports {
    private Backports() {}

    public static int uniformInt(int n) { return (int) uniform("uniformInt", int.class, n); }
    public static int uniformInt(int a, int b) { return (int) uniform("uniformInt", int.class, a, b); }
    public static long uniformLong(long n) { return (long) uniform("uniformLong", long.class, n); }
    public static double uniformDouble() { return (double) uniform("uniformDouble", double.class); }
    public static double uniformDouble(double a, double b) { return (double) uniform("uniformDouble", double.class, a, b); }

    public static void playInBackground(String file) { trace("playInBackground", file); Loudspeaker.mono.start(file, false); }
    public static void loopInBackground(String file) { trace("loopInBackground", file); Loudspeaker.mono.start(file, true); }
    public static void stopInBackground() { trace("stopInBackground"); Loudspeaker.mono.stopBackground(); }
    public static void drain() { trace("drain"); Loudspeaker.mono.drain(); }

    /** The copy's own code still draws the number, under its old name. */
    private static Object uniform(String newName, Class<?> type, Object... arguments) {
        Trace.noteOnce("library", "StdRandom." + newName);
        Class<?>[] parameters = new Class<?>[arguments.length];
        Arrays.fill(parameters, type);
        try {
            Method wrapper = ProgramLoader.libraryClass("StdRandom").getMethod("uniform", parameters);
            return LibraryMethod.reflect(wrapper, null, arguments);
        } catch (NoSuchMethodException absent) {
            throw new NoSuchMethodError("StdRandom." + newName);
        }
    }

    private static void trace(String name, Object... arguments) {
        Trace.noteOnce("library", "StdAudio." + name);
        Trace.call(false, "StdAudio", name, arguments);
    }
}
