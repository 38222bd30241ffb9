package standin;

import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RectangularShape;
import java.awt.image.BufferedImage;
import java.io.File;
import java.util.HashMap;
import java.util.Map;

/** A canvas's state, and its drawing in the program's coordinates. */
public final class Sketch {
    public static final int SIZE = 512;
    public static final double PEN_RADIUS = 0.002;
    public static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 16);

    /** TIMED is the buffering that show(milliseconds) turns on. */
    public enum Buffering { OFF, TIMED, ON }

    public Axis xAxis = Axis.of(0, 1);
    public Axis yAxis = Axis.of(0, 1);
    public Font font = FONT;
    public Color penColor = Color.BLACK;
    public Color background = Color.WHITE;
    public double penRadius = PEN_RADIUS;
    public Buffering buffering = Buffering.OFF;
    public Surface surface;
    private double pointSize;
    private final boolean isStandard;
    private final boolean skipsNaN = Edition.has("skipsNaN");
    private final Map<String, BufferedImage> images = new HashMap<>();

    /** StdDraw's canvas and a Draw's differ in what a resize resets, and in the size of their first point. */
    public Sketch(boolean isStandard) {
        this.isStandard = isStandard;
        pointSize = isStandard ? (float) (PEN_RADIUS * SIZE) : 1;
        resize(SIZE, SIZE);
    }

    public void resize(int width, int height) {
        Check.that(width > 0 && height > 0, "a canvas size is not positive");
        surface = new Surface(width, height);
        background = Color.WHITE;
        boolean resetsAll = Edition.has("resizeResetsScales");
        setPenColor(resetsAll || isStandard ? Color.BLACK : penColor);
        if (resetsAll) {
            xAxis = yAxis = Axis.of(0, 1);
            font = FONT;
            setPenRadius(PEN_RADIUS);
        } else if (isStandard) penRadius = PEN_RADIUS;
        change();
    }

    public void setXor(boolean isOn) {
        surface.setXor(!isOn ? null : Edition.has("xorsWithWhite") ? Color.WHITE : background);
    }

    public void setPenColor(Color color) {
        penColor = Check.present(color);
        surface.setColor(color);
    }

    public void setPenRadius(double radius) {
        Check.sizes(radius);
        penRadius = radius;
        pointSize = (float) (radius * SIZE);
        surface.setStrokeWidth(radius * SIZE);
    }

    public void showFrame() {
        if (buffering == Buffering.TIMED && Edition.has(isStandard ? "showEndsBuffering" : "drawShowEndsBuffering")) buffering = Buffering.OFF;
        show();
    }

    /** Keeps what is drawn next out of sight, as `show(milliseconds)` does once it has waited. */
    public void bufferAfterTimedShow() {
        if (buffering == Buffering.OFF) buffering = Buffering.TIMED;
    }

    private void show() {
        surface.show(buffering != Buffering.OFF);
    }

    public void clear(Color color) {
        background = Check.present(color);
        change().clear(color, Edition.has("clearBlends"));
    }

    private boolean isSkipped(double... values) {
        if (xAxis.min() == xAxis.max() || yAxis.min() == yAxis.max()) return true;
        if (skipsNaN) for (double value : values) if (!Double.isFinite(value)) return true;
        return false;
    }

    public void line(double x0, double y0, double x1, double y1) {
        if (isSkipped(x0, y0, x1, y1)) return;
        Shape line = new Line2D.Double(column(x0), row(y0), column(x1), row(y1));
        change().paint(line, false);
    }

    public void point(double x, double y) {
        if (isSkipped(x, y)) return;
        double column = column(x), row = row(y);
        change().paintCentred(new Ellipse2D.Double(), column, row, pointSize, pointSize, true);
    }

    public void ellipse(double x, double y, double halfWidth, double halfHeight, boolean filled) {
        centred(new Ellipse2D.Double(), x, y, halfWidth, halfHeight, filled);
    }

    public void rectangle(double x, double y, double halfWidth, double halfHeight, boolean filled) {
        centred(new Rectangle2D.Double(), x, y, halfWidth, halfHeight, filled);
    }

    private void centred(RectangularShape shape, double x, double y, double halfWidth, double halfHeight, boolean filled) {
        if (isSkipped(x, y, halfWidth, halfHeight)) return;
        double column = column(x), row = row(y), across = across(2 * halfWidth), down = down(2 * halfHeight);
        change().paintCentred(shape, column, row, across, down, filled);
    }

    public void arc(double x, double y, double radius, double from, double to) {
        if (isSkipped(from, to)) return;
        Check.finite(from, to);
        double extent = to >= from ? to - from : (360 + (to - from) % 360) % 360;
        centred(new Arc2D.Double(0, 0, 0, 0, from, extent, Arc2D.OPEN), x, y, radius, radius, false);
    }

    public void polygon(double[] xs, double[] ys, boolean filled) {
        Check.that(Check.present(xs).length == Check.present(ys).length, "the arrays have different lengths");
        if (xs.length == 0 || isSkipped(xs) || isSkipped(ys)) return;
        Path2D outline = new Path2D.Float();
        outline.moveTo(column(xs[0]), row(ys[0]));
        for (int i = 1; i < xs.length; i++) outline.lineTo(column(xs[i]), row(ys[i]));
        outline.closePath();
        change().paint(outline, filled);
    }

    public void text(double x, double y, String text, double anchor, double degrees) {
        if (isSkipped(x, y, degrees)) return;
        Check.finite(x, y, degrees);
        Check.present(text);
        change().write(text, font, column(x), row(y), anchor, degrees);
    }

    /** Draws an image, at its own size unless a width and a height follow. */
    public void picture(double x, double y, String name, double degrees, double... size) {
        if (isSkipped(x, y, degrees)) return;
        Check.finite(x, y, degrees);
        File file = Resources.find(name);
        BufferedImage image = images.computeIfAbsent(
            name + ":" + file.lastModified() + ":" + file.length(), version -> Images.load(name));
        double across = size.length == 0 ? image.getWidth() : across(size[0]);
        double down = size.length == 0 ? image.getHeight() : down(size[1]);
        if (size.length > 0 && across <= 1 && down <= 1) change().paintPixel(column(x), row(y));
        else change().place(image, column(x), row(y), across, down, degrees);
    }

    /** Gets ready for a change, which shows at once unless it is buffered. */
    private Surface change() {
        if (buffering == Buffering.OFF) show();
        else surface.freeze();
        return surface;
    }

    private double column(double x) {
        Check.finite(x);
        return xAxis.toPixel(x, surface.width);
    }

    private double row(double y) {
        Check.finite(y);
        return yAxis.reversed().toPixel(y, surface.height);
    }

    private double across(double width) {
        Check.sizes(width);
        return xAxis.toPixels(width, surface.width);
    }

    private double down(double height) {
        Check.sizes(height);
        return yAxis.toPixels(height, surface.height);
    }
}
