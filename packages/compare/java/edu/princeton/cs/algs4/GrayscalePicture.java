package edu.princeton.cs.algs4;

import java.awt.Color;
import java.io.File;
import java.util.Arrays;
import standin.Check;
import standin.PixelGrid;

/** The stand-in's GrayscalePicture. It shares no parent with Picture, since the harness traces only the methods that a class declares. */
public class GrayscalePicture {
    private final PixelGrid grid;

    public GrayscalePicture(int width, int height) { this(new PixelGrid(width, height)); }
    public GrayscalePicture(String name) { this(PixelGrid.load(name)); }
    public GrayscalePicture(GrayscalePicture other) { grid = Check.present(other).grid.copy(); }

    private GrayscalePicture(PixelGrid coloured) {
        grid = coloured;
        Arrays.setAll(grid.pixels, i -> pixelOf(grayOf(new Color(coloured.pixels[i]))));
    }

    public Color get(int col, int row) { return new Color(grid.get(col, row)); }
    public int getGrayscale(int col, int row) { return grid.get(col, row) & 255; }
    public void set(int col, int row, Color color) { setGrayscale(col, row, grayOf(Check.present(color))); }

    public void setGrayscale(int col, int row, int gray) {
        // A wrong index is reported before a wrong gray.
        grid.get(col, row);
        Check.that(gray >= 0 && gray <= 255, "a gray is out of range");
        grid.set(col, row, pixelOf(gray));
    }

    public int width() { return grid.width; }
    public int height() { return grid.height; }
    public void setOriginLowerLeft() { grid.fromBelow = true; }
    public void setOriginUpperLeft() { grid.fromBelow = false; }
    public void save(String name) { grid.save(name); }
    public void save(File file) { save(Check.present(file).getPath()); }
    public void show() {}
    public void hide() {}
    public boolean isVisible() { return false; }

    @Override
    public boolean equals(Object object) { return object instanceof GrayscalePicture other && grid.looksLike(other.grid); }

    @Override
    public int hashCode() { throw new UnsupportedOperationException("a picture can change, so it has no hash code"); }

    @Override
    public String toString() {
        return grid.toString("grayscale picture (grayscale values given in hex)", argb -> String.format("%3d", argb & 255));
    }

    private static int grayOf(Color color) {
        return (int) Math.round(0.299 * color.getRed() + 0.587 * color.getGreen() + 0.114 * color.getBlue());
    }

    private static int pixelOf(int gray) { return PixelGrid.OPAQUE | gray * 0x010101; }
}
