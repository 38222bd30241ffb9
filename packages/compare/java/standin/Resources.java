package standin;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.util.Locale;

/** Finds, reads and writes what programs name. */
public final class Resources {
    private static final int URL_TIMEOUT_MS = 15_000;

    private Resources() {}

    /** A file in the working folder, or beside one of the two programs. It may not exist. */
    public static File find(String name) {
        File given = new File(Check.present(name));
        if (given.isFile()) return given;
        return Settings.list("assets").stream()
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

    public static ByteArrayInputStream load(String name) {
        try (InputStream stream = open(name)) {
            return new ByteArrayInputStream(stream.readAllBytes());
        } catch (IOException error) {
            throw failure("read", name, error);
        }
    }

    public static OutputStream create(String name) {
        try {
            return new FileOutputStream(Check.present(name));
        } catch (IOException error) {
            throw failure("write", name, error);
        }
    }

    public static String extension(String name) {
        int dot = Check.present(name).lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    public static IllegalArgumentException failure(String action, String name, Exception cause) {
        return new IllegalArgumentException("could not " + action + " \"" + name + "\"", cause);
    }
}
