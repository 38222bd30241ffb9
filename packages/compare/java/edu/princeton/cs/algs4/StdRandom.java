package edu.princeton.cs.algs4;

import java.lang.reflect.Array;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import standin.Check;

/** The stand-in's StdRandom. */
public class StdRandom {
    private static long seed = System.currentTimeMillis();
    private static final Random GENERATOR = new Random(seed);

    public static void setSeed(long newSeed) { GENERATOR.setSeed(seed = newSeed); }
    public static long getSeed() { return seed; }

    public static double random() { return uniformDouble(); }
    public static double uniform() { return uniformDouble(); }
    public static double uniform(double a, double b) { return uniformDouble(a, b); }
    public static int uniform(int n) { return uniformInt(n); }
    public static int uniform(int a, int b) { return uniformInt(a, b); }
    public static long uniform(long n) { return uniformLong(n); }
    public static double exp(double lambda) { return exponential(lambda); }

    public static double uniformDouble() { return GENERATOR.nextDouble(); }
    public static double uniformDouble(double a, double b) { return a + generatorIf(a < b).nextDouble() * (b - a); }
    public static int uniformInt(int n) { return generatorIf(n > 0).nextInt(n); }
    public static int uniformInt(int a, int b) { return a + generatorIf(a < b && b - a > 0).nextInt(b - a); }
    public static long uniformLong(long n) { return generatorIf(n > 0).nextLong(n); }
    public static boolean bernoulli() { return bernoulli(0.5); }
    public static boolean bernoulli(double p) { return generatorIf(p >= 0 && p <= 1).nextDouble() < p; }
    public static double exponential(double lambda) { return -Math.log(1 - generatorIf(lambda > 0).nextDouble()) / lambda; }
    public static double pareto() { return pareto(1); }
    public static double pareto(double alpha) { return Math.pow(1 - generatorIf(alpha > 0).nextDouble(), -1 / alpha) - 1; }
    public static double cauchy() { return Math.tan(Math.PI * (uniformDouble() - 0.5)); }
    public static double gaussian(double mu, double sigma) { return mu + sigma * gaussian(); }

    public static int geometric(double p) {
        return (int) Math.ceil(Math.log(generatorIf(p >= 0 && p <= 1).nextDouble()) / Math.log(1 - p));
    }

    public static double gaussian() {
        while (true) {
            double x = 2 * uniformDouble() - 1, y = 2 * uniformDouble() - 1, square = x * x + y * y;
            if (square > 0 && square < 1) return x * Math.sqrt(-2 * Math.log(square) / square);
        }
    }

    public static int poisson(double lambda) {
        Random random = generatorIf(lambda > 0 && Double.isFinite(lambda));
        int count = 0;
        for (double product = random.nextDouble(); product >= Math.exp(-lambda); product *= random.nextDouble()) count++;
        return count;
    }

    public static int discrete(double[] probabilities) {
        double total = DoubleStream.of(Check.present(probabilities)).reduce(0, Double::sum);
        Random random = generatorIf(DoubleStream.of(probabilities).allMatch(p -> p >= 0) && Math.abs(total - 1) <= 1e-14);
        int index = -1;
        while (index < 0) index = firstSumAbove(random.nextDouble(), probabilities);
        return index;
    }

    public static int discrete(int[] frequencies) {
        long total = IntStream.of(Check.present(frequencies)).asLongStream().sum();
        Random random = generatorIf(IntStream.of(frequencies).allMatch(f -> f >= 0) && total > 0 && total < Integer.MAX_VALUE);
        return firstSumAbove(random.nextInt((int) total), IntStream.of(frequencies).asDoubleStream().toArray());
    }

    private static int firstSumAbove(double threshold, double[] weights) {
        double sum = 0;
        for (int i = 0; i < weights.length; i++) if ((sum += weights[i]) > threshold) return i;
        return -1;
    }

    /** Shuffles an array of any type. */
    public static void shuffle(Object array) { shufflePart(array, 0, Array.getLength(Check.present(array))); }

    public static void shuffle(Object array, int lo, int hi) {
        shufflePart(array, lo, Check.range(lo, hi, Array.getLength(Check.present(array))));
    }

    private static void shufflePart(Object array, int lo, int hi) {
        for (int i = lo; i < hi; i++) {
            int other = i + GENERATOR.nextInt(hi - i);
            Object moved = Array.get(array, other);
            Array.set(array, other, Array.get(array, i));
            Array.set(array, i, moved);
        }
    }

    public static int[] permutation(int n) {
        Check.sizes(n);
        int[] order = IntStream.range(0, n).toArray();
        shuffle(order);
        return order;
    }

    public static int[] permutation(int n, int k) {
        Random random = generatorIf(k >= 0 && k <= n);
        int[] slots = new int[k];
        for (int i = 0; i < n; i++) {
            int chosen = random.nextInt(i + 1);
            if (i < k) slots[i] = slots[chosen];
            if (chosen < k) slots[chosen] = i;
        }
        return slots;
    }

    /** The generator, once the arguments have been checked. */
    private static Random generatorIf(boolean argumentsAreValid) {
        Check.that(argumentsAreValid, "an argument of StdRandom is out of range");
        return GENERATOR;
    }
}
