package edu.princeton.cs.algs4;

import java.awt.Color;
import java.awt.Font;
import java.util.NoSuchElementException;
import standin.Axis;
import standin.Check;
import standin.Palette;
import standin.Sketch;

/** The stand-in's Draw. It has no window: the launcher plays the user, as it does for a course's own copy. */
public class Draw implements Palette {
    public static final Color GREEN = Palette.green();
    private final Sketch sketch;

    public Draw() { this(false); }
    public Draw(String title) { this(false); }
    Draw(boolean isStandard) { sketch = new Sketch(isStandard); }

    public void setCanvasSize() { setCanvasSize(Sketch.SIZE, Sketch.SIZE); }
    public void setCanvasSize(int width, int height) { sketch.resize(width, height); }
    public void setXscale() { setXscale(0, 1); }
    public void setYscale() { setYscale(0, 1); }
    public void setScale() { setScale(0, 1); }
    public void setXscale(double min, double max) { sketch.xAxis = Axis.of(min, max); }
    public void setYscale(double min, double max) { sketch.yAxis = Axis.of(min, max); }
    public void setScale(double min, double max) { sketch.xAxis = sketch.yAxis = Axis.of(min, max); }

    public void setPenRadius() { setPenRadius(Sketch.PEN_RADIUS); }
    public void setPenRadius(double radius) { sketch.setPenRadius(radius); }
    public void setPenColor() { setPenColor(BLACK); }
    public void setPenColor(Color color) { sketch.setPenColor(color); }
    public void setPenColor(int red, int green, int blue) { setPenColor(new Color(red, green, blue)); }
    public void setFont() { setFont(Sketch.FONT); }
    public void setFont(Font font) { sketch.font = Check.present(font); }
    public double getPenRadius() { return sketch.penRadius; }
    public Color getPenColor() { return sketch.penColor; }
    public Color getBackgroundColor() { return sketch.background; }
    public Font getFont() { return sketch.font; }

    public void clear() { clear(WHITE); }
    public void clear(Color color) { sketch.clear(color); }
    public void point(double x, double y) { sketch.point(x, y); }
    public void line(double x0, double y0, double x1, double y1) { sketch.line(x0, y0, x1, y1); }
    public void arc(double x, double y, double radius, double from, double to) { sketch.arc(x, y, radius, from, to); }
    public void circle(double x, double y, double radius) { sketch.ellipse(x, y, radius, radius, false); }
    public void filledCircle(double x, double y, double radius) { sketch.ellipse(x, y, radius, radius, true); }
    public void ellipse(double x, double y, double halfWidth, double halfHeight) { sketch.ellipse(x, y, halfWidth, halfHeight, false); }
    public void filledEllipse(double x, double y, double halfWidth, double halfHeight) { sketch.ellipse(x, y, halfWidth, halfHeight, true); }
    public void square(double x, double y, double half) { sketch.rectangle(x, y, half, half, false); }
    public void filledSquare(double x, double y, double half) { sketch.rectangle(x, y, half, half, true); }
    public void rectangle(double x, double y, double halfWidth, double halfHeight) { sketch.rectangle(x, y, halfWidth, halfHeight, false); }
    public void filledRectangle(double x, double y, double halfWidth, double halfHeight) { sketch.rectangle(x, y, halfWidth, halfHeight, true); }
    public void polygon(double[] xs, double[] ys) { sketch.polygon(xs, ys, false); }
    public void filledPolygon(double[] xs, double[] ys) { sketch.polygon(xs, ys, true); }

    public void text(double x, double y, String text) { sketch.text(x, y, text, 0.5, 0); }
    public void text(double x, double y, String text, double degrees) { sketch.text(x, y, text, 0.5, degrees); }
    public void textLeft(double x, double y, String text) { sketch.text(x, y, text, 0, 0); }
    public void textRight(double x, double y, String text) { sketch.text(x, y, text, 1, 0); }
    public void picture(double x, double y, String file) { sketch.picture(x, y, file, 0); }
    public void picture(double x, double y, String file, double degrees) { sketch.picture(x, y, file, degrees); }
    public void picture(double x, double y, String file, double width, double height) {
        sketch.picture(x, y, file, 0, width, height);
    }
    public void picture(double x, double y, String file, double width, double height, double degrees) {
        sketch.picture(x, y, file, degrees, width, height);
    }

    public void enableDoubleBuffering() { sketch.buffering = Sketch.Buffering.ON; }
    public void disableDoubleBuffering() { sketch.buffering = Sketch.Buffering.OFF; }
    public void show() { sketch.showFrame(); }
    public void show(int milliseconds) {
        Check.sizes(milliseconds);
        show();
        pause(milliseconds);
        sketch.bufferAfterTimedShow();
    }
    public void pause(int milliseconds) { sleep(milliseconds); }
    public void save(String file) { sketch.surface.save(file); }

    public void setTitle(String title) { Check.present(title); }
    public void setVisible(boolean visible) {}
    public void close() {}
    public boolean isMousePressed() { return false; }
    public boolean mousePressed() { return false; }
    public double mouseX() { return 0; }
    public double mouseY() { return 0; }
    public boolean hasNextKeyTyped() { return false; }
    public char nextKeyTyped() { throw new NoSuchElementException("no key has been typed"); }
    public boolean isKeyPressed(int code) { return false; }

    public void xorOn() { sketch.setXor(true); }
    public void xorOff() { sketch.setXor(false); }
    public void addListener(DrawListener listener) {}
    public void enableTimer(int callsPerSecond) {}
    public void disableTimer() {}
    public void setLocationOnScreen(int x, int y) { Check.that(x > 0 && y > 0, "a location is not positive"); }
    public void setDefaultCloseOperation(int code) { Check.that(code >= 0 && code <= 3, "there is no such operation"); }

    /** The launcher puts this on the virtual clock. */
    static void sleep(int milliseconds) {
        try {
            Thread.sleep(milliseconds);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
    }
}
