package edu.princeton.cs.algs4;

import java.awt.Color;
import standin.Check;
import standin.PixelGrid;
import standin.Sketch;

/** The stand-in's StdPicture. */
public class StdPicture {
    private static PixelGrid grid = new PixelGrid(Sketch.SIZE, Sketch.SIZE);

    public static void init(int width, int height) { grid = new PixelGrid(width, height); }
    public static void read(String name) { grid = PixelGrid.load(name); }
    public static int width() { return grid.width; }
    public static int height() { return grid.height; }

    public static int getARGB(int col, int row) { return grid.get(col, row); }
    public static int getAlpha(int col, int row) { return grid.get(col, row) >>> 24; }
    public static int getRed(int col, int row) { return grid.get(col, row) >> 16 & 255; }
    public static int getGreen(int col, int row) { return grid.get(col, row) >> 8 & 255; }
    public static int getBlue(int col, int row) { return grid.get(col, row) & 255; }
    public static void setARGB(int col, int row, int argb) { grid.set(col, row, argb); }
    public static void setARGB(int col, int row, int a, int r, int g, int b) { grid.set(col, row, new Color(r, g, b, a).getRGB()); }
    public static void setRGB(int col, int row, int r, int g, int b) { setARGB(col, row, 255, r, g, b); }

    public static void save(String name) { grid.save(name); }
    public static void setTitle(String title) { Check.present(title); }
    public static void pause(int milliseconds) { Draw.sleep(milliseconds); }
    public static void show() {}
    public static void hide() {}
    public static boolean isVisible() { return false; }
}
