package harness;

import java.lang.reflect.Method;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import standin.Settings;

/** Draws every random number from the library's StdRandom, seeded. src/trace/chance.ts does the same for the port. */
public final class Randomness {
    /** Sets the numbers of Math.random apart from those of any seed that a program is likely to choose. */
    private static final long APART = 0x2545f4914f6cdd1dL;
    private static final Set<Class<?>> SEEDED = ConcurrentHashMap.newKeySet();
    private static Method uniform;
    /** Math.random's generator, once the program has seeded StdRandom's. */
    private static Random ownGenerator;

    private Randomness() {}

    static void reset() {
        SEEDED.clear();
        uniform = null;
        ownGenerator = null;
    }

    static boolean isIntercepted(String owner, String name) {
        return owner.equals("StdRandom") && (name.equals("setSeed") || name.equals("getSeed"));
    }

    static boolean isSeededByProgram() {
        return ownGenerator != null;
    }

    static Object run(LibraryMethod method, Object[] arguments) {
        seed(method.ownerClass());
        if (method.name.equals("setSeed") && ownGenerator == null) ownGenerator = new Random(Settings.integer("seed") ^ APART);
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
        Trace.random(false);
        if (ownGenerator != null) return ownGenerator.nextDouble();
        if (uniform == null) {
            Class<?> stdRandom = ProgramLoader.libraryClass("StdRandom");
            seed(stdRandom);
            Method newer = LibraryMethod.find(stdRandom, "uniformDouble");
            uniform = newer != null ? newer : LibraryMethod.find(stdRandom, "uniform");
            if (uniform == null) throw new NoSuchMethodError("StdRandom.uniform(), which Math.random() draws from");
        }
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

    /** Takes the place of ThreadLocalRandom.current, which cannot be seeded. */
    public static ThreadLocalRandom current() {
        Trace.noteOnce("chance", "ThreadLocalRandom");
        return ThreadLocalRandom.current();
    }

    /** Takes the place of UUID.randomUUID, which cannot be seeded. */
    public static UUID randomUUID() {
        Trace.noteOnce("chance", "UUID.randomUUID");
        return UUID.randomUUID();
    }
}
