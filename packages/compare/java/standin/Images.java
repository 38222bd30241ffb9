package standin;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.RenderedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.List;
import java.util.function.BiConsumer;
import javax.imageio.ImageIO;

/** Reads and writes images. A course's copy of the library comes here too, in place of ImageIO. */
public final class Images {
    /** Is told of each JPEG that is read: its bytes, and what they were decoded to. */
    public static BiConsumer<byte[], BufferedImage> onJpeg = (bytes, image) -> {};
    private static File wanted;
    private static BufferedImage caught;

    private Images() {}

    /** The image that some work saves to a file, with no time spent on encoding it if that can be helped. */
    public static synchronized BufferedImage intercept(File file, Runnable save) {
        wanted = file;
        caught = null;
        try {
            save.run();
            return caught != null || !file.exists() ? caught : ImageIO.read(file);
        } catch (IOException error) {
            return null;
        } finally {
            wanted = null;
            if (caught == null) file.delete();
        }
    }

    /** Takes the place of ImageIO.write. */
    public static boolean write(RenderedImage image, String type, File file) throws IOException {
        if (!file.equals(wanted) || !(image instanceof BufferedImage buffered)) return ImageIO.write(image, type, file);
        caught = buffered;
        return true;
    }

    /** Takes the place of ImageIO.read. */
    public static BufferedImage read(File file) throws IOException {
        return read(file.toURI().toURL());
    }

    /** Takes the place of ImageIO.read. */
    public static BufferedImage read(URL url) throws IOException {
        try (InputStream stream = Check.present(url).openStream()) {
            return decode(stream.readAllBytes());
        }
    }

    private static BufferedImage decode(byte[] bytes) throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(bytes));
        if (image != null && bytes[0] == (byte) 0xff && bytes[1] == (byte) 0xd8) onJpeg.accept(bytes, image);
        return image;
    }

    public static BufferedImage load(String name) {
        try {
            BufferedImage image = decode(Resources.load(name).readAllBytes());
            if (image == null) throw new IOException("it is not an image");
            return image;
        } catch (IOException error) {
            throw Resources.failure("read", name, error);
        }
    }

    public static void save(BufferedImage image, String name) {
        String type = Resources.extension(name);
        boolean hasAlpha = List.of("png", "gif", "tif", "tiff").contains(type);
        Check.that(hasAlpha || List.of("jpg", "jpeg", "bmp").contains(type), name + " has no known image type");
        try {
            write(hasAlpha ? image : onWhite(image), type, new File(name));
        } catch (IOException error) {
            throw Resources.failure("write", name, error);
        }
    }

    private static BufferedImage onWhite(BufferedImage image) {
        BufferedImage opaque = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
        opaque.createGraphics().drawImage(image, 0, 0, Color.WHITE, null);
        return opaque;
    }
}
