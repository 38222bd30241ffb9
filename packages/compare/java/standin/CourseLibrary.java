package standin;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;

/** Drives the course's own copy of the library, when --stdlib names one. It is only known by reflection. */
final class CourseLibrary {
    static final boolean IN_USE = Settings.text("course") != null;
    private static Class<?> stdDraw;

    private CourseLibrary() {}

    /** Seeds the course's StdRandom, and puts it behind Math.random as on the TypeScript side. */
    static void seed() {
        Class<?> random = load("StdRandom");
        if (random == null) return;
        invoke(random, "setSeed", Settings.SEED);
        String uniform = find(random, "uniformDouble", 0) != null ? "uniformDouble" : "uniform";
        Hooks.generator = () -> (double) invoke(random, uniform);
    }

    /** One of the course's classes, from whichever of the two packages has it. */
    private static Class<?> load(String name) {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        for (String prefix : new String[] {"", ProgramLoader.ALGS4}) {
            try {
                Class<?> found = loader.loadClass(prefix + name);
                if (found.getClassLoader() == loader) return found;
            } catch (ClassNotFoundException absent) {
                // The other package may have it.
            }
        }
        return null;
    }

    /** Called as each of the course's classes loads. */
    static void notice(Class<?> loaded) {
        if (!loaded.getName().matches("(.*\\.)?StdDraw")) return;
        stdDraw = loaded;
        Screen.show(file -> invoke(loaded, "save", file));
    }

    static void show(Object... arguments) {
        if (stdDraw == null) load("StdDraw");
        invoke(stdDraw, "show", arguments);
    }

    private static Method find(Class<?> owner, String name, int count) {
        return Arrays.stream(owner.getMethods())
            .filter(method -> method.getName().equals(name) && method.getParameterCount() == count)
            .findFirst().orElse(null);
    }

    private static Object invoke(Class<?> owner, String name, Object... arguments) {
        Method method = find(owner, name, arguments.length);
        try {
            if (method == null) throw new NoSuchMethodError(owner.getName() + "." + name);
            return method.invoke(null, arguments);
        } catch (InvocationTargetException wrapper) {
            if (wrapper.getCause() instanceof RuntimeException error) throw error;
            throw new LinkageError(name + " failed", wrapper.getCause());
        } catch (IllegalAccessException error) {
            throw new LinkageError(name + " is not public", error);
        }
    }
}
