package edu.princeton.cs.algs4;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import standin.Check;

/** The stand-in's StdStats. Sums run from left to right: DoubleStream.sum would round differently. */
public class StdStats {
    public static double min(double[] a) { return all(a).reduce(Double.POSITIVE_INFINITY, Math::min); }
    public static double min(double[] a, int lo, int hi) { return min(part(a, lo, hi)); }
    public static int min(int[] a) { return (int) min(widen(a)); }

    public static double max(double[] a) { return all(a).reduce(Double.NEGATIVE_INFINITY, Math::max); }
    public static double max(double[] a, int lo, int hi) { return max(part(a, lo, hi)); }
    public static int max(int[] a) { return (int) max(widen(a)); }

    public static double sum(double[] a) { return all(a).reduce(0, Double::sum); }
    public static double sum(double[] a, int lo, int hi) { return sum(part(a, lo, hi)); }
    public static int sum(int[] a) { return (int) sum(widen(a)); }

    public static double mean(double[] a) { return sum(a) / a.length; }
    public static double mean(double[] a, int lo, int hi) { return mean(part(a, lo, hi)); }
    public static double mean(int[] a) { return mean(widen(a)); }

    public static double var(double[] a) { return squares(a) / (a.length - 1); }
    public static double var(double[] a, int lo, int hi) { return var(part(a, lo, hi)); }
    public static double var(int[] a) { return var(widen(a)); }

    public static double varp(double[] a) { return squares(a) / a.length; }
    public static double varp(double[] a, int lo, int hi) { return varp(part(a, lo, hi)); }
    public static double varp(int[] a) { return varp(widen(a)); }

    public static double stddev(double[] a) { return Math.sqrt(var(a)); }
    public static double stddev(double[] a, int lo, int hi) { return stddev(part(a, lo, hi)); }
    public static double stddev(int[] a) { return stddev(widen(a)); }

    public static double stddevp(double[] a) { return Math.sqrt(varp(a)); }
    public static double stddevp(double[] a, int lo, int hi) { return stddevp(part(a, lo, hi)); }
    public static double stddevp(int[] a) { return stddevp(widen(a)); }

    public static void plotPoints(double[] a) {
        StdDraw.setXscale(-1, Check.present(a).length);
        StdDraw.setPenRadius(1.0 / (3.0 * a.length));
        for (int i = 0; i < a.length; i++) StdDraw.point(i, a[i]);
    }

    public static void plotLines(double[] a) {
        StdDraw.setXscale(-1, Check.present(a).length);
        StdDraw.setPenRadius();
        for (int i = 1; i < a.length; i++) StdDraw.line(i - 1, a[i - 1], i, a[i]);
    }

    public static void plotBars(double[] a) {
        StdDraw.setXscale(-1, Check.present(a).length);
        for (int i = 0; i < a.length; i++) StdDraw.filledRectangle(i, a[i] / 2, 0.25, a[i] / 2);
    }

    private static double squares(double[] a) {
        double mean = mean(a);
        return a.length == 0 ? Double.NaN : all(a).map(x -> (x - mean) * (x - mean)).reduce(0, Double::sum);
    }

    private static DoubleStream all(double[] a) {
        return DoubleStream.of(Check.present(a));
    }

    private static double[] part(double[] a, int lo, int hi) {
        return Arrays.copyOfRange(a, lo, Check.range(lo, hi, Check.present(a).length));
    }

    private static double[] widen(int[] a) {
        return IntStream.of(Check.present(a)).asDoubleStream().toArray();
    }
}
