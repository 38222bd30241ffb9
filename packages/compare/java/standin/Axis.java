package standin;

/** One axis of StdDraw's scale. */
public record Axis(double min, double max) {
    public static Axis of(double min, double max) {
        Check.finite(min, max);
        Check.that(min != max || Edition.has("skipsNaN"), "a scale is empty");
        return unchecked(min, max);
    }

    public static Axis unchecked(double min, double max) {
        double share = Edition.number("border"), border = share == 0 ? 0 : share * (max - min);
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
