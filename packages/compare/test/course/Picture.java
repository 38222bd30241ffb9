import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.swing.JFrame;

public class Picture {
    private final BufferedImage image;

    public Picture(int width, int height) { image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB); }
    public Color get(int col, int row) { return new Color(image.getRGB(col, row)); }
    public void set(int col, int row, Color color) { image.setRGB(col, row, color.getRGB()); }
    public void show() { new JFrame().setVisible(true); }
    public void save(String name) { write(image, name); }

    static void write(BufferedImage image, String name) {
        try { ImageIO.write(image, "png", new File(name)); } catch (IOException error) { throw new IllegalArgumentException(error); }
    }
}
