package edu.princeton.cs.algs4;

import java.awt.Color;
import java.awt.Font;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import standin.Axis;
import standin.Check;
import standin.Clock;
import standin.Settings;
import standin.Sketch;
import standin.Trace;
import standin.User;

/** The stand-in's StdDraw: each call is traced, then handed to Sketch. */
public class StdDraw {
    public static final Color AQUA = new Color(0x00ffff);
    public static final Color BLACK = new Color(0x000000);
    public static final Color BLUE = new Color(0x0000ff);
    public static final Color CYAN = new Color(0x00ffff);
    public static final Color FUSCIA = new Color(0xff00ff);
    public static final Color DARK_GRAY = new Color(0x404040);
    public static final Color GRAY = new Color(0x808080);
    public static final Color GREEN = new Color(Settings.CLASSIC ? 0x00ff00 : 0x008000);
    public static final Color LIGHT_GRAY = new Color(0xc0c0c0);
    public static final Color LIME = new Color(0x00ff00);
    public static final Color MAGENTA = new Color(0xff00ff);
    public static final Color MAROON = new Color(0x800000);
    public static final Color NAVY = new Color(0x000080);
    public static final Color OLIVE = new Color(0x808000);
    public static final Color ORANGE = new Color(0xffc800);
    public static final Color PINK = new Color(0xffafaf);
    public static final Color PURPLE = new Color(0x800080);
    public static final Color RED = new Color(0xff0000);
    public static final Color SILVER = new Color(0xc0c0c0);
    public static final Color TEAL = new Color(0x008080);
    public static final Color WHITE = new Color(0xffffff);
    public static final Color YELLOW = new Color(0xffff00);
    public static final Color TRANSPARENT = new Color(0, true);
    public static final Color BOOK_BLUE = new Color(0x095aa6);
    public static final Color BOOK_LIGHT_BLUE = new Color(0x67c6f3);
    public static final Color BOOK_RED = new Color(0x96231f);
    public static final Color PRINCETON_ORANGE = new Color(0xf58025);

    private static final Sketch SKETCH = Sketch.CURRENT;

    public static void setCanvasSize() { trace("setCanvasSize"); SKETCH.resize(Sketch.SIZE, Sketch.SIZE); }
    public static void setCanvasSize(int width, int height) {
        trace("setCanvasSize", width, height);
        SKETCH.resize(width, height);
    }
    public static void setXscale() { trace("setXscale"); SKETCH.xAxis = Axis.of(0, 1); }
    public static void setYscale() { trace("setYscale"); SKETCH.yAxis = Axis.of(0, 1); }
    public static void setScale() { trace("setScale"); SKETCH.xAxis = SKETCH.yAxis = Axis.of(0, 1); }
    public static void setXscale(double min, double max) {
        trace("setXscale", min, max);
        SKETCH.xAxis = Axis.of(min, max);
    }
    public static void setYscale(double min, double max) {
        trace("setYscale", min, max);
        SKETCH.yAxis = Axis.of(min, max);
    }
    public static void setScale(double min, double max) {
        trace("setScale", min, max);
        SKETCH.xAxis = SKETCH.yAxis = Axis.of(min, max);
    }
    public static void setTitle(String title) { trace("setTitle", title); Check.present(title); }
    public static void setVisible(boolean visible) { trace("setVisible", visible); }
    public static void close() { trace("close"); }

    public static void setPenRadius() { trace("setPenRadius"); SKETCH.setPenRadius(Sketch.PEN_RADIUS); }
    public static void setPenRadius(double radius) { trace("setPenRadius", radius); SKETCH.setPenRadius(radius); }
    public static void setPenColor() { trace("setPenColor"); SKETCH.setPenColor(BLACK); }
    public static void setPenColor(Color color) { trace("setPenColor", color); SKETCH.setPenColor(color); }
    public static void setPenColor(int red, int green, int blue) {
        trace("setPenColor", red, green, blue);
        SKETCH.setPenColor(new Color(red, green, blue));
    }
    public static void setFont() { trace("setFont"); SKETCH.font = Sketch.FONT; }
    public static void setFont(Font font) { trace("setFont", font); SKETCH.font = Check.present(font); }
    public static double getPenRadius() { return SKETCH.penRadius; }
    public static Color getPenColor() { return SKETCH.penColor; }
    public static Color getBackgroundColor() { return SKETCH.background; }
    public static Font getFont() { return SKETCH.font; }

    public static void clear() { trace("clear"); SKETCH.clear(WHITE); }
    public static void clear(Color color) { trace("clear", color); SKETCH.clear(color); }
    public static void point(double x, double y) { trace("point", x, y); SKETCH.point(x, y); }
    public static void line(double x0, double y0, double x1, double y1) {
        trace("line", x0, y0, x1, y1);
        SKETCH.line(x0, y0, x1, y1);
    }
    public static void arc(double x, double y, double radius, double from, double to) {
        trace("arc", x, y, radius, from, to);
        SKETCH.arc(x, y, radius, from, to);
    }
    public static void circle(double x, double y, double radius) {
        trace("circle", x, y, radius);
        SKETCH.centred(new Ellipse2D.Double(), x, y, radius, radius, false);
    }
    public static void filledCircle(double x, double y, double radius) {
        trace("filledCircle", x, y, radius);
        SKETCH.centred(new Ellipse2D.Double(), x, y, radius, radius, true);
    }
    public static void ellipse(double x, double y, double halfWidth, double halfHeight) {
        trace("ellipse", x, y, halfWidth, halfHeight);
        SKETCH.centred(new Ellipse2D.Double(), x, y, halfWidth, halfHeight, false);
    }
    public static void filledEllipse(double x, double y, double halfWidth, double halfHeight) {
        trace("filledEllipse", x, y, halfWidth, halfHeight);
        SKETCH.centred(new Ellipse2D.Double(), x, y, halfWidth, halfHeight, true);
    }
    public static void square(double x, double y, double halfLength) {
        trace("square", x, y, halfLength);
        SKETCH.centred(new Rectangle2D.Double(), x, y, halfLength, halfLength, false);
    }
    public static void filledSquare(double x, double y, double halfLength) {
        trace("filledSquare", x, y, halfLength);
        SKETCH.centred(new Rectangle2D.Double(), x, y, halfLength, halfLength, true);
    }
    public static void rectangle(double x, double y, double halfWidth, double halfHeight) {
        trace("rectangle", x, y, halfWidth, halfHeight);
        SKETCH.centred(new Rectangle2D.Double(), x, y, halfWidth, halfHeight, false);
    }
    public static void filledRectangle(double x, double y, double halfWidth, double halfHeight) {
        trace("filledRectangle", x, y, halfWidth, halfHeight);
        SKETCH.centred(new Rectangle2D.Double(), x, y, halfWidth, halfHeight, true);
    }
    public static void polygon(double[] xs, double[] ys) { trace("polygon", xs, ys); SKETCH.polygon(xs, ys, false); }
    public static void filledPolygon(double[] xs, double[] ys) {
        trace("filledPolygon", xs, ys);
        SKETCH.polygon(xs, ys, true);
    }

    public static void text(double x, double y, String text) {
        trace("text", x, y, text);
        SKETCH.text(x, y, text, 0.5, 0);
    }
    public static void text(double x, double y, String text, double degrees) {
        trace("text", x, y, text, degrees);
        SKETCH.text(x, y, text, 0.5, degrees);
    }
    public static void textLeft(double x, double y, String text) {
        trace("textLeft", x, y, text);
        SKETCH.text(x, y, text, 0, 0);
    }
    public static void textRight(double x, double y, String text) {
        trace("textRight", x, y, text);
        SKETCH.text(x, y, text, 1, 0);
    }
    public static void picture(double x, double y, String file) {
        trace("picture", x, y, file);
        SKETCH.picture(x, y, file, 0);
    }
    public static void picture(double x, double y, String file, double degrees) {
        trace("picture", x, y, file, degrees);
        SKETCH.picture(x, y, file, degrees);
    }
    public static void picture(double x, double y, String file, double width, double height) {
        trace("picture", x, y, file, width, height);
        SKETCH.picture(x, y, file, 0, width, height);
    }
    public static void picture(double x, double y, String file, double width, double height, double degrees) {
        trace("picture", x, y, file, width, height, degrees);
        SKETCH.picture(x, y, file, degrees, width, height);
    }

    public static void enableDoubleBuffering() {
        trace("enableDoubleBuffering");
        SKETCH.buffering = Sketch.Buffering.ON;
    }
    public static void disableDoubleBuffering() {
        trace("disableDoubleBuffering");
        SKETCH.buffering = Sketch.Buffering.OFF;
    }
    public static void pause(int milliseconds) { trace("pause", milliseconds); Clock.pause(milliseconds); }
    public static void show() { trace("show"); SKETCH.showFrame(); }
    public static void show(int milliseconds) { trace("show", milliseconds); SKETCH.showFrame(milliseconds); }
    public static void save(String file) { trace("save", file); SKETCH.surface.save(file); }

    public static boolean isMousePressed() { return User.now().mouseDown; }
    public static boolean mousePressed() { return User.now().mouseDown; }
    public static double mouseX() { return User.now().mouseX; }
    public static double mouseY() { return User.now().mouseY; }
    public static boolean hasNextKeyTyped() { return !User.now().typed.isEmpty(); }
    public static char nextKeyTyped() { return User.now().typed.remove(); }
    public static boolean isKeyPressed(int code) { return User.now().keysDown.contains(code); }

    private static void trace(String method, Object... arguments) {
        Trace.call("StdDraw." + method, arguments);
    }
}
