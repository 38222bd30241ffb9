package edu.princeton.cs.algs4;

import java.awt.geom.Rectangle2D;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import standin.Axis;
import standin.Check;
import standin.Sketch;
import standin.Trace;

/** The stand-in's StdStats. Sums run from left to right: DoubleStream.sum would round differently. */
public class StdStats {
    public static double min(double[] a, int lo, int hi) { return part(a, lo, hi).reduce(Double.POSITIVE_INFINITY, Math::min); }
    public static double min(double[] a) { return min(a, 0, Check.present(a).length); }
    public static int min(int[] a) { return (int) min(widen(a)); }

    public static double max(double[] a, int lo, int hi) { return part(a, lo, hi).reduce(Double.NEGATIVE_INFINITY, Math::max); }
    public static double max(double[] a) { return max(a, 0, Check.present(a).length); }
    public static int max(int[] a) { return (int) max(widen(a)); }

    public static double mean(double[] a, int lo, int hi) { return part(a, lo, hi).reduce(0, Double::sum) / (hi - lo); }
    public static double mean(double[] a) { return mean(a, 0, Check.present(a).length); }
    public static double mean(int[] a) { return mean(widen(a)); }

    public static double var(double[] a, int lo, int hi) { return squares(a, lo, hi) / (hi - lo - 1); }
    public static double var(double[] a) { return var(a, 0, Check.present(a).length); }
    public static double var(int[] a) { return var(widen(a)); }

    public static double varp(double[] a, int lo, int hi) { return squares(a, lo, hi) / (hi - lo); }
    public static double varp(double[] a) { return varp(a, 0, Check.present(a).length); }
    public static double varp(int[] a) { return varp(widen(a)); }

    public static double stddev(double[] a, int lo, int hi) { return Math.sqrt(var(a, lo, hi)); }
    public static double stddev(double[] a) { return stddev(a, 0, Check.present(a).length); }
    public static double stddev(int[] a) { return stddev(widen(a)); }

    public static double stddevp(double[] a, int lo, int hi) { return Math.sqrt(varp(a, lo, hi)); }
    public static double stddevp(double[] a) { return stddevp(a, 0, Check.present(a).length); }
    public static double stddevp(int[] a) { return stddevp(widen(a)); }

    public static void plotPoints(double[] a) {
        Sketch sketch = startPlot("plotPoints", a);
        sketch.setPenRadius(1.0 / (3.0 * a.length));
        for (int i = 0; i < a.length; i++) sketch.point(i, a[i]);
    }

    public static void plotLines(double[] a) {
        Sketch sketch = startPlot("plotLines", a);
        sketch.setPenRadius(Sketch.PEN_RADIUS);
        for (int i = 1; i < a.length; i++) sketch.line(i - 1, a[i - 1], i, a[i]);
    }

    public static void plotBars(double[] a) {
        Sketch sketch = startPlot("plotBars", a);
        for (int i = 0; i < a.length; i++) sketch.centred(new Rectangle2D.Double(), i, a[i] / 2, 0.25, a[i] / 2, true);
    }

    private static Sketch startPlot(String method, double[] a) {
        Trace.call("StdStats." + method, (Object) a);
        Sketch.CURRENT.xAxis = Axis.of(-1, Check.present(a).length);
        return Sketch.CURRENT;
    }

    private static double squares(double[] a, int lo, int hi) {
        double mean = mean(a, lo, hi);
        return lo == hi ? Double.NaN : part(a, lo, hi).map(x -> (x - mean) * (x - mean)).reduce(0, Double::sum);
    }

    private static DoubleStream part(double[] a, int lo, int hi) {
        Check.range(lo, hi, Check.present(a).length);
        return IntStream.range(lo, hi).mapToDouble(i -> a[i]);
    }

    private static double[] widen(int[] a) {
        return IntStream.of(Check.present(a)).asDoubleStream().toArray();
    }
}
