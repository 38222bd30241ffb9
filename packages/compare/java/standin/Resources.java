package standin;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;

/** Finds, reads and writes what programs name. */
public final class Resources {
    private static final int URL_TIMEOUT_MS = 15_000;

    private Resources() {}

    /** A file in the working folder, or beside one of the two programs. It may not exist. */
    public static File find(String name) {
        File given = new File(Check.present(name));
        if (given.isFile()) return given;
        return Settings.files("assets").stream()
            .map(folder -> new File(folder, name)).filter(File::isFile).findFirst().orElse(given);
    }

    public static InputStream open(String name) {
        try {
            if (!Check.present(name).matches("(?i)(https?|file):.*")) return Files.newInputStream(find(name).toPath());
            URLConnection connection = URI.create(name).toURL().openConnection();
            connection.setConnectTimeout(URL_TIMEOUT_MS);
            connection.setReadTimeout(URL_TIMEOUT_MS);
            return connection.getInputStream();
        } catch (IOException error) {
            throw failure("read", name, error);
        }
    }

    public static InputStream load(String name) {
        try (InputStream stream = open(name)) {
            return new ByteArrayInputStream(stream.readAllBytes());
        } catch (IOException error) {
            throw failure("read", name, error);
        }
    }

    public static BufferedImage readImage(String name) {
        try {
            BufferedImage image = ImageIO.read(load(name));
            if (image == null) throw new IOException("it is not an image");
            return image;
        } catch (IOException error) {
            throw failure("read", name, error);
        }
    }

    public static void writeImage(BufferedImage image, String name) {
        String type = extension(name);
        Check.that(List.of("png", "jpg", "jpeg", "gif", "bmp").contains(type), name + " has no known image type");
        try {
            ImageIO.write(type.equals("png") || type.equals("gif") ? image : onWhite(image), type, new File(name));
        } catch (IOException error) {
            throw failure("write", name, error);
        }
    }

    private static BufferedImage onWhite(BufferedImage image) {
        BufferedImage opaque = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = opaque.createGraphics();
        graphics.drawImage(image, 0, 0, Color.WHITE, null);
        return opaque;
    }

    static String extension(String name) {
        int dot = Check.present(name).lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    public static IllegalArgumentException failure(String action, String name, Exception cause) {
        return new IllegalArgumentException("could not " + action + " \"" + name + "\"", cause);
    }
}
