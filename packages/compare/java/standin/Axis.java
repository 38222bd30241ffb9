package standin;

/** One axis of StdDraw's scale. */
public record Axis(double min, double max) {
    private static final double CLASSIC_BORDER = 0.05;

    public static Axis of(double min, double max) {
        Check.finite(min, max);
        Check.that(min != max, "a scale is empty");
        double border = Settings.CLASSIC ? CLASSIC_BORDER * (max - min) : 0;
        return new Axis(min - border, max + border);
    }

    /** The same axis, from its other end: pixels count downwards. */
    public Axis reversed() {
        return new Axis(max, min);
    }

    public double toPixel(double value, int pixels) {
        return pixels * (value - min) / (max - min);
    }

    public double toValue(double pixel, int pixels) {
        return min + pixel * (max - min) / pixels;
    }

    public double toPixels(double length, int pixels) {
        return length * pixels / Math.abs(max - min);
    }
}
