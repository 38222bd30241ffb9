package harness;

import standin.Settings;

/** Takes the place of those of Math's functions whose last bit may differ in JavaScript, to note when one first does. */
public final class Inexact {
    private static boolean isNoted;
    /** StrictMath rounds as JavaScript does, and Math may do so on another processor. */
    private static boolean isStrict;

    private Inexact() {}

    static void reset() {
        isNoted = false;
        isStrict = Boolean.parseBoolean(Settings.text("isStrict"));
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

    public static double sin(double x) { return of(isStrict ? StrictMath.sin(x) : Math.sin(x), x, 0); }
    public static double cos(double x) { return of(isStrict ? StrictMath.cos(x) : Math.cos(x), x, 0); }
    public static double tan(double x) { return of(isStrict ? StrictMath.tan(x) : Math.tan(x), x, 0); }
    public static double asin(double x) { return of(isStrict ? StrictMath.asin(x) : Math.asin(x), x, 0); }
    public static double acos(double x) { return of(isStrict ? StrictMath.acos(x) : Math.acos(x), x, 0); }
    public static double atan(double x) { return of(isStrict ? StrictMath.atan(x) : Math.atan(x), x, 0); }
    public static double sinh(double x) { return of(isStrict ? StrictMath.sinh(x) : Math.sinh(x), x, 0); }
    public static double cosh(double x) { return of(isStrict ? StrictMath.cosh(x) : Math.cosh(x), x, 0); }
    public static double tanh(double x) { return of(isStrict ? StrictMath.tanh(x) : Math.tanh(x), x, 0); }
    public static double exp(double x) { return of(isStrict ? StrictMath.exp(x) : Math.exp(x), x, 0); }
    public static double expm1(double x) { return of(isStrict ? StrictMath.expm1(x) : Math.expm1(x), x, 0); }
    public static double log(double x) { return of(isStrict ? StrictMath.log(x) : Math.log(x), x, 0); }
    public static double log10(double x) { return of(isStrict ? StrictMath.log10(x) : Math.log10(x), x, 0); }
    public static double log1p(double x) { return of(isStrict ? StrictMath.log1p(x) : Math.log1p(x), x, 0); }
    public static double cbrt(double x) { return of(isStrict ? StrictMath.cbrt(x) : Math.cbrt(x), x, 0); }
    public static double pow(double x, double y) { return of(isStrict ? StrictMath.pow(x, y) : Math.pow(x, y), x, y); }
    public static double atan2(double x, double y) { return of(isStrict ? StrictMath.atan2(x, y) : Math.atan2(x, y), x, y); }
    public static double hypot(double x, double y) { return of(isStrict ? StrictMath.hypot(x, y) : Math.hypot(x, y), x, y); }
}
