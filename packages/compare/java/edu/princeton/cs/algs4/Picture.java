package edu.princeton.cs.algs4;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.util.Arrays;
import java.util.Objects;
import standin.Check;
import standin.Clock;
import standin.Resources;
import standin.Screen;
import standin.Trace;

/** The stand-in's Picture. What changes or shows one is traced; reading is not. */
public class Picture {
    private final int width;
    private final int height;
    private final int[] pixels;
    private boolean fromBelow;

    public Picture(int width, int height) {
        Check.that(width > 0 && height > 0, "a picture's size is not positive");
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
    }

    public Picture(Picture other) {
        this(Check.present(other).width, other.height);
        System.arraycopy(other.pixels, 0, pixels, 0, pixels.length);
        fromBelow = other.fromBelow;
    }

    public Picture(String name) { this(Resources.readImage(name)); }
    public Picture(File file) { this(Check.present(file).getPath()); }

    private Picture(BufferedImage image) {
        this(image.getWidth(), image.getHeight());
        image.getRGB(0, 0, width, height, pixels, 0, width);
    }

    public int width() { return width; }
    public int height() { return height; }
    public Color get(int col, int row) { return new Color(getARGB(col, row), true); }
    public int getARGB(int col, int row) { return pixels[index(col, row)]; }
    public int getRGB(int col, int row) { return getARGB(col, row); }

    public void set(int col, int row, Color color) {
        trace("set", col, row, color);
        pixels[index(col, row)] = Check.present(color).getRGB();
    }

    public void setARGB(int col, int row, int argb) { trace("setARGB", col, row, argb); pixels[index(col, row)] = argb; }
    public void setRGB(int col, int row, int argb) { trace("setRGB", col, row, argb); pixels[index(col, row)] = argb; }
    public void setOriginLowerLeft() { trace("setOriginLowerLeft"); fromBelow = true; }
    public void setOriginUpperLeft() { trace("setOriginUpperLeft"); fromBelow = false; }
    public void setTitle(String title) { trace("setTitle", title); Check.present(title); }
    public void hide() { trace("hide"); }
    public boolean isVisible() { return false; }
    public void save(String name) { trace("save", name); Resources.writeImage(snapshot(), name); }
    public void save(File file) { save(Check.present(file).getPath()); }

    public void show() {
        trace("show");
        BufferedImage shown = snapshot();
        Screen.show(name -> Resources.writeImage(shown, name));
        Clock.countFrame();
    }

    @Override
    public boolean equals(Object object) {
        return object instanceof Picture other && width == other.width && Arrays.equals(pixels, other.pixels);
    }

    @Override
    public int hashCode() { return Arrays.hashCode(pixels); }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(width + "-by-" + height + " picture");
        for (int i = 0; i < pixels.length; i++) {
            text.append(i % width == 0 ? "\n" : " ").append(String.format("#%06X", getARGB(i % width, i / width) & 0xffffff));
        }
        return text.toString();
    }

    private int index(int col, int row) {
        Objects.checkIndex(row, height);
        return (fromBelow ? height - 1 - row : row) * width + Objects.checkIndex(col, width);
    }

    private BufferedImage snapshot() {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, width, height, pixels);
        return image;
    }

    private static void trace(String method, Object... arguments) {
        Trace.call("Picture." + method, arguments);
    }
}
