package edu.princeton.cs.algs4;

import java.awt.Color;
import java.io.File;
import java.util.Arrays;
import standin.Check;
import standin.Edition;
import standin.PixelGrid;

/** The stand-in's Picture. It has no window: the launcher sees what is shown. */
public class Picture {
    private final int addedAlpha = Edition.has("hasOpaquePictures") ? PixelGrid.OPAQUE : 0;
    private final PixelGrid grid;

    public Picture(int width, int height) {
        grid = new PixelGrid(width, height);
        Arrays.fill(grid.pixels, addedAlpha);
    }

    public Picture(Picture other) {
        grid = Check.present(other).grid.copy();
        Arrays.setAll(grid.pixels, i -> grid.pixels[i] | addedAlpha);
    }

    public Picture(String name) { grid = PixelGrid.load(name); }
    public Picture(File file) { this(Check.present(file).getPath()); }

    public Color get(int col, int row) { return new Color(grid.get(col, row) | addedAlpha, true); }
    public int getARGB(int col, int row) { return grid.get(col, row); }
    public int getRGB(int col, int row) { return grid.get(col, row); }
    public void set(int col, int row, Color color) { setARGB(col, row, Check.present(color).getRGB()); }
    public void setARGB(int col, int row, int argb) { grid.set(col, row, argb | addedAlpha); }
    public void setRGB(int col, int row, int argb) { setARGB(col, row, argb); }
    public void setTitle(String title) { Check.present(title); }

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
    public boolean equals(Object object) { return object instanceof Picture other && grid.looksLike(other.grid); }

    @Override
    public int hashCode() { throw new UnsupportedOperationException("a picture can change, so it has no hash code"); }

    @Override
    public String toString() {
        return grid.toString("picture (RGB values given in hex)", argb -> String.format("#%06X", argb & 0xffffff));
    }
}
