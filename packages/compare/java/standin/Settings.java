package standin;

import java.io.File;
import java.util.ArrayList;
import java.util.List;

/** What the tool asked for, passed as system properties. */
public final class Settings {
    public static final boolean CLASSIC = "classic".equals(text("edition"));
    public static final long SEED = Long.getLong("standin.seed", 1);
    public static final int FRAMES = Integer.getInteger("standin.frames", Integer.MAX_VALUE);

    private Settings() {}

    static String text(String name) {
        return System.getProperty("standin." + name);
    }

    static List<File> files(String name) {
        List<File> files = new ArrayList<>();
        if (text(name) == null) return files;
        for (String path : text(name).split(File.pathSeparator)) files.add(new File(path));
        return files;
    }

    /** A file in the folder where the tool collects the results. */
    static File result(String name) {
        return new File(text("results"), name);
    }
}
