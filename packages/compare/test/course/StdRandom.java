public class StdRandom {
    private static java.util.Random source = new java.util.Random();

    public static void setSeed(long seed) { source = new java.util.Random(seed); }
    public static double uniform() { return source.nextDouble(); }
    public static int uniform(int n) { return source.nextInt(n); }
}
