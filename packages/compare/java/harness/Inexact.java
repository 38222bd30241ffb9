package harness;

/** Takes the place of those of Math's functions whose last bit may differ in JavaScript, to note when one first does. */
public final class Inexact {
    private static boolean isNoted;

    private Inexact() {}

    static void reset() {
        isNoted = false;
    }

    static void note() {
        if (!isNoted) Trace.note("inexact", "", Output.printed());
        isNoted = true;
    }

    /** A whole number from whole numbers, as of `pow(2, 10)`, is exact. */
    private static double of(double result, double x, double y) {
        if (isNoted) return result;
        boolean isExact = !Double.isFinite(result) || result % 1 == 0 && x % 1 == 0 && y % 1 == 0 && Math.abs(result) <= 0x1p53;
        if (!isExact) note();
        return result;
    }

    public static double sin(double x) { return of(Math.sin(x), x, 0); }
    public static double cos(double x) { return of(Math.cos(x), x, 0); }
    public static double tan(double x) { return of(Math.tan(x), x, 0); }
    public static double asin(double x) { return of(Math.asin(x), x, 0); }
    public static double acos(double x) { return of(Math.acos(x), x, 0); }
    public static double atan(double x) { return of(Math.atan(x), x, 0); }
    public static double sinh(double x) { return of(Math.sinh(x), x, 0); }
    public static double cosh(double x) { return of(Math.cosh(x), x, 0); }
    public static double tanh(double x) { return of(Math.tanh(x), x, 0); }
    public static double exp(double x) { return of(Math.exp(x), x, 0); }
    public static double expm1(double x) { return of(Math.expm1(x), x, 0); }
    public static double log(double x) { return of(Math.log(x), x, 0); }
    public static double log10(double x) { return of(Math.log10(x), x, 0); }
    public static double log1p(double x) { return of(Math.log1p(x), x, 0); }
    public static double cbrt(double x) { return of(Math.cbrt(x), x, 0); }
    public static double pow(double x, double y) { return of(Math.pow(x, y), x, y); }
    public static double atan2(double x, double y) { return of(Math.atan2(x, y), x, y); }
    public static double hypot(double x, double y) { return of(Math.hypot(x, y), x, y); }
}
