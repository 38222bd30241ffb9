package standin;

/** Argument checks. Only the class of an error has to match the real library's. */
public final class Check {
    private Check() {}

    public static void that(boolean holds, String rule) {
        if (!holds) throw new IllegalArgumentException(rule);
    }

    public static void finite(double... values) {
        for (double value : values) that(Double.isFinite(value), "a number is NaN or infinite");
    }

    public static void sizes(double... values) {
        finite(values);
        for (double value : values) that(value >= 0, "a size is negative");
    }

    public static <T> T present(T value) {
        that(value != null, "an argument is null");
        return value;
    }

    /** Checks a part of an array, and returns the index after its last. */
    public static int range(int lo, int hi, int length) {
        int end = Edition.has("rangesIncludeHi") ? hi + 1 : hi;
        that(0 <= lo && lo <= hi && end <= length, "lo and hi are not a part of the array");
        return end;
    }
}
