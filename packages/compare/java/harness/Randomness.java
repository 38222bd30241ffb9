package harness;

import java.lang.reflect.Method;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import standin.Settings;

/** Draws every random number from the library's StdRandom, seeded, as the port's side does. */
public final class Randomness {
    private static final Set<Class<?>> SEEDED = ConcurrentHashMap.newKeySet();
    private static Method uniform;

    private Randomness() {}

    static boolean isIntercepted(String owner, String name) {
        return owner.equals("StdRandom") && (name.equals("setSeed") || name.equals("getSeed"));
    }

    static Object run(LibraryMethod method, Object[] arguments) {
        seed(method.ownerClass());
        return method.invoke(null, arguments);
    }

    private static void seed(Class<?> stdRandom) {
        if (SEEDED.contains(stdRandom) || !SEEDED.add(stdRandom)) return;
        Method setSeed = LibraryMethod.find(stdRandom, "setSeed", long.class);
        if (setSeed == null) Trace.note("unseen", "the library's StdRandom cannot be seeded");
        else LibraryMethod.reflect(setSeed, null, Settings.integer("seed"));
    }

    /** Takes the place of Math.random. */
    public static double random() {
        if (uniform == null) {
            Class<?> stdRandom = ProgramLoader.libraryClass("StdRandom");
            seed(stdRandom);
            Method newer = LibraryMethod.find(stdRandom, "uniformDouble");
            uniform = newer != null ? newer : LibraryMethod.find(stdRandom, "uniform");
            if (uniform == null) throw new NoSuchMethodError("StdRandom.uniform(), which Math.random() draws from");
        }
        Trace.random();
        return (double) LibraryMethod.reflect(uniform, null);
    }

    /** Takes the place of `new Random()`. */
    public static Random newRandom() {
        return new Random((long) (random() * 0x1p48));
    }

    /** Takes the place of Collections.shuffle. */
    public static void shuffle(List<?> list) {
        Collections.shuffle(list, newRandom());
    }
}
