package edu.princeton.cs.algs4;

import java.awt.Color;
import java.awt.Font;
import standin.Palette;

/** The stand-in's StdDraw: one Draw. */
public class StdDraw implements Palette {
    public static final Color GREEN = Palette.green();
    private static final Draw DRAW = new Draw(true);

    public static void setCanvasSize() { DRAW.setCanvasSize(); }
    public static void setCanvasSize(int width, int height) { DRAW.setCanvasSize(width, height); }
    public static void setXscale() { DRAW.setXscale(); }
    public static void setYscale() { DRAW.setYscale(); }
    public static void setScale() { DRAW.setScale(); }
    public static void setXscale(double min, double max) { DRAW.setXscale(min, max); }
    public static void setYscale(double min, double max) { DRAW.setYscale(min, max); }
    public static void setScale(double min, double max) { DRAW.setScale(min, max); }

    public static void setPenRadius() { DRAW.setPenRadius(); }
    public static void setPenRadius(double radius) { DRAW.setPenRadius(radius); }
    public static void setPenColor() { DRAW.setPenColor(); }
    public static void setPenColor(Color color) { DRAW.setPenColor(color); }
    public static void setPenColor(int red, int green, int blue) { DRAW.setPenColor(red, green, blue); }
    public static void setFont() { DRAW.setFont(); }
    public static void setFont(Font font) { DRAW.setFont(font); }
    public static double getPenRadius() { return DRAW.getPenRadius(); }
    public static Color getPenColor() { return DRAW.getPenColor(); }
    public static Color getBackgroundColor() { return DRAW.getBackgroundColor(); }
    public static Font getFont() { return DRAW.getFont(); }

    public static void clear() { DRAW.clear(); }
    public static void clear(Color color) { DRAW.clear(color); }
    public static void point(double x, double y) { DRAW.point(x, y); }
    public static void line(double x0, double y0, double x1, double y1) { DRAW.line(x0, y0, x1, y1); }
    public static void arc(double x, double y, double radius, double from, double to) { DRAW.arc(x, y, radius, from, to); }
    public static void circle(double x, double y, double radius) { DRAW.circle(x, y, radius); }
    public static void filledCircle(double x, double y, double radius) { DRAW.filledCircle(x, y, radius); }
    public static void ellipse(double x, double y, double halfWidth, double halfHeight) {
        DRAW.ellipse(x, y, halfWidth, halfHeight);
    }
    public static void filledEllipse(double x, double y, double halfWidth, double halfHeight) {
        DRAW.filledEllipse(x, y, halfWidth, halfHeight);
    }
    public static void square(double x, double y, double half) { DRAW.square(x, y, half); }
    public static void filledSquare(double x, double y, double half) { DRAW.filledSquare(x, y, half); }
    public static void rectangle(double x, double y, double halfWidth, double halfHeight) {
        DRAW.rectangle(x, y, halfWidth, halfHeight);
    }
    public static void filledRectangle(double x, double y, double halfWidth, double halfHeight) {
        DRAW.filledRectangle(x, y, halfWidth, halfHeight);
    }
    public static void polygon(double[] xs, double[] ys) { DRAW.polygon(xs, ys); }
    public static void filledPolygon(double[] xs, double[] ys) { DRAW.filledPolygon(xs, ys); }

    public static void text(double x, double y, String text) { DRAW.text(x, y, text); }
    public static void text(double x, double y, String text, double degrees) { DRAW.text(x, y, text, degrees); }
    public static void textLeft(double x, double y, String text) { DRAW.textLeft(x, y, text); }
    public static void textRight(double x, double y, String text) { DRAW.textRight(x, y, text); }
    public static void picture(double x, double y, String file) { DRAW.picture(x, y, file); }
    public static void picture(double x, double y, String file, double degrees) { DRAW.picture(x, y, file, degrees); }
    public static void picture(double x, double y, String file, double width, double height) {
        DRAW.picture(x, y, file, width, height);
    }
    public static void picture(double x, double y, String file, double width, double height, double degrees) {
        DRAW.picture(x, y, file, width, height, degrees);
    }

    public static void enableDoubleBuffering() { DRAW.enableDoubleBuffering(); }
    public static void disableDoubleBuffering() { DRAW.disableDoubleBuffering(); }
    public static void show() { DRAW.show(); }
    public static void show(int milliseconds) { DRAW.show(milliseconds); }
    public static void pause(int milliseconds) { DRAW.pause(milliseconds); }
    public static void save(String file) { DRAW.save(file); }

    public static void setTitle(String title) { DRAW.setTitle(title); }
    public static void setVisible(boolean visible) { DRAW.setVisible(visible); }
    public static void close() { DRAW.close(); }
    public static boolean isMousePressed() { return DRAW.isMousePressed(); }
    public static boolean mousePressed() { return DRAW.mousePressed(); }
    public static double mouseX() { return DRAW.mouseX(); }
    public static double mouseY() { return DRAW.mouseY(); }
    public static boolean hasNextKeyTyped() { return DRAW.hasNextKeyTyped(); }
    public static char nextKeyTyped() { return DRAW.nextKeyTyped(); }
    public static boolean isKeyPressed(int code) { return DRAW.isKeyPressed(code); }
}
