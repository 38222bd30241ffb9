import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.*;
import javax.imageio.ImageIO;

/** A BufferedImage, with no checks of its own. */
class Picture {
    private final BufferedImage image;

    Picture(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    }

    Picture(String file) {
        try {
            image = ImageIO.read(new File(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    int width() { return image.getWidth(); }
    int height() { return image.getHeight(); }
    Color get(int col, int row) { return new Color(image.getRGB(col, row), true); }
    void set(int col, int row, Color color) { image.setRGB(col, row, color.getRGB()); }
}
