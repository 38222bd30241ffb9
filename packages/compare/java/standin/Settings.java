package standin;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** What the tool asked for. It comes in a file, since Windows garbles a command line that is not ASCII. */
public final class Settings {
    private static final Properties VALUES = new Properties();

    private Settings() {}

    public static void load(String file) throws IOException {
        try (InputStream stream = new FileInputStream(file)) {
            VALUES.clear();
            VALUES.load(stream);
        }
    }

    public static String text(String name) {
        return VALUES.getProperty(name);
    }

    public static String text(String name, String otherwise) {
        return VALUES.getProperty(name, otherwise);
    }

    public static long integer(String name) {
        return Long.parseLong(text(name));
    }

    /** The values of `name.0`, `name.1` and so on. */
    public static List<String> list(String name) {
        List<String> values = new ArrayList<>();
        for (String value; (value = text(name + "." + values.size())) != null; ) values.add(value);
        return values;
    }

    /** A file in the folder where the tool collects the results. */
    public static File result(String name) {
        return new File(text("results"), name);
    }
}
