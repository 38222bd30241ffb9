package standin;

import java.io.File;
import java.util.function.Consumer;

/** Remembers whatever was shown last: the canvas, or a Picture. */
public final class Screen {
    private static volatile Consumer<String> saver;

    private Screen() {}

    /** Takes the way to save what is now on show, so that showing costs nothing. */
    public static void show(Consumer<String> howToSave) {
        saver = howToSave;
    }

    static void saveTo(File file) {
        if (saver != null) saver.accept(file.getPath());
    }
}
