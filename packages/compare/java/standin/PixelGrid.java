package standin;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntFunction;

/** The pixels behind the three picture classes. */
public final class PixelGrid {
    public static final int OPAQUE = 0xff000000;

    public final int width;
    public final int height;
    public final int[] pixels;
    public boolean fromBelow;

    public PixelGrid(int width, int height) {
        Check.that(width > 0 && height > 0, "a picture's size is not positive");
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
    }

    public static PixelGrid load(String name) {
        BufferedImage image = Images.load(name);
        PixelGrid grid = new PixelGrid(image.getWidth(), image.getHeight());
        image.getRGB(0, 0, grid.width, grid.height, grid.pixels, 0, grid.width);
        return grid;
    }

    public PixelGrid copy() {
        PixelGrid copy = new PixelGrid(width, height);
        System.arraycopy(pixels, 0, copy.pixels, 0, pixels.length);
        copy.fromBelow = fromBelow;
        return copy;
    }

    public int get(int col, int row) { return pixels[index(col, row)]; }
    public void set(int col, int row, int argb) { pixels[index(col, row)] = argb; }

    public boolean looksLike(PixelGrid other) {
        return width == other.width && Arrays.equals(asIndexed(), other.asIndexed());
    }

    /** A heading, and then the pixels, a row to a line. */
    public String toString(String heading, IntFunction<String> spell) {
        StringBuilder text = new StringBuilder(width + "-by-" + height + " " + heading);
        int[] ordered = asIndexed();
        for (int i = 0; i < ordered.length; i++) text.append(i % width == 0 ? "\n" : "").append(spell.apply(ordered[i])).append(' ');
        return text.toString().stripTrailing();
    }

    public void save(String name) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, width, height, pixels);
        Images.save(image, name);
    }

    private int[] asIndexed() {
        int[] ordered = new int[pixels.length];
        Arrays.setAll(ordered, i -> get(i % width, i / width));
        return ordered;
    }

    private int index(int col, int row) {
        boolean isOutside = col < 0 || col >= width || row < 0 || row >= height;
        if (isOutside && Edition.has("rejectsPositions")) throw new IllegalArgumentException("no pixel at " + col + ", " + row);
        Objects.checkIndex(row, height);
        return (fromBelow ? height - 1 - row : row) * width + Objects.checkIndex(col, width);
    }
}
