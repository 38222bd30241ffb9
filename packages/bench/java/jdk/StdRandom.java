import java.util.Random;

/** Random, with nothing added. */
class StdRandom {
    private static Random random = new Random();

    static void setSeed(long seed) { random = new Random(seed); }
    static double uniformDouble() { return random.nextDouble(); }
}
