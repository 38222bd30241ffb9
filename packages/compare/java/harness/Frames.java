package harness;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.Locale;
import standin.Images;
import standin.Settings;

/** Looks at what is on show, through the library's own `save`. src/trace/frames.ts does the same for the port. */
final class Frames {
    private static final int MOST_JPEGS = 16;
    private static long limit, sampled, pixelsLeft;
    private static int shows, pauses, files, jpegs;
    private static Pixels lastPicture;

    private Frames() {}

    static void reset() {
        limit = Long.parseLong(Settings.text("frames", "" + Long.MAX_VALUE));
        sampled = Settings.integer("budget.frames");
        pixelsLeft = Settings.integer("budget.pixels");
        shows = pauses = files = jpegs = 0;
        lastPicture = null;
    }

    /** The image that `save` would write, or null if this copy of the library cannot save. */
    static BufferedImage grab(Class<?> owner, Object target) {
        Method save = LibraryMethod.find(owner, "save", String.class);
        FrameCopies.before("save");
        File file = Settings.result("frame.png");
        BufferedImage image = save == null ? null : Images.intercept(file, () -> LibraryMethod.reflect(save, target, file.getPath()));
        if (image == null) Trace.noteOnce("unseen", "the pixels of the library's " + owner.getSimpleName() + " cannot be seen, as it saves none");
        return image;
    }

    /** Each of the first frames is looked at, and then ever fewer. */
    private static boolean isSampled(int number) {
        return number <= sampled || (sampled > 0 && number % (5 * number / sampled) == 0);
    }

    static void afterShow(Window window) {
        window.isUsed = true;
        if (isSampled(++shows)) traceGrid(window, "show " + shows);
        endIfLast();
    }

    /** Without double buffering, what a user sees is what is there when the program pauses. */
    static void beforePause() {
        if (!isSampled(++pauses)) return;
        for (Window window : Window.all()) if (window.hasChanged) Calls.runAs(true, () -> traceGrid(window, "pause " + pauses));
    }

    private static void endIfLast() {
        if (shows >= limit) Launcher.endAtLimit("frames");
    }

    static Object runOnPicture(LibraryMethod method, Object target, Object[] arguments) {
        Object result = method.invoke(target, arguments);
        if (method.name.equals("save")) saveLosslessCopy(method, target, arguments[0]);
        if (!method.name.equals("show")) return result;
        shows++;
        BufferedImage image = grab(method.ownerClass(), target);
        if (image != null) {
            Pixels shown = Pixels.of(image);
            lastPicture = shown.copy();
            pixelsLeft -= shown.argb().length;
            Trace.frame("Picture", "show " + shows, shown.width(), shown.height(), "", shown.checksum(), pixelsLeft >= 0 ? keep(shown) : "");
        }
        endIfLast();
        return result;
    }

    /** A lossy file hides small differences, so its pixels are also saved as a PNG. */
    static void saveLosslessCopy(LibraryMethod save, Object target, Object name) {
        if (!name.toString().toLowerCase(Locale.ROOT).matches(".*\\.(jpe?g|gif)")) return;
        Method byName = LibraryMethod.find(save.ownerClass(), "save", String.class);
        File copy = Settings.result(++files + ".png");
        LibraryMethod.reflect(byName, target, copy.getPath());
        Trace.note("lossless", name.toString(), copy.getName());
    }

    /** Two decoders may read a JPEG differently, so the tool is left what it needs to measure that. */
    static void noteJpeg(byte[] bytes, BufferedImage image) {
        if (++jpegs > MOST_JPEGS) return;
        Trace.note("jpeg", keep(bytes, "jpg"), image.getWidth(), image.getHeight(), keep(Pixels.of(image)));
    }

    /** Keeps in full what each canvas shows at the end, and the last Picture shown. */
    static void keepLast() {
        for (Window window : Window.all()) {
            BufferedImage image = window.isUsed ? grab(window.owner, window.target) : null;
            if (image != null) Trace.note("frame", window.name(), "end", image.getWidth(), image.getHeight(), "", 0, keep(Pixels.of(image)));
        }
        if (lastPicture != null) {
            Trace.note("frame", "Picture", "end", lastPicture.width(), lastPicture.height(), "", lastPicture.checksum(), keep(lastPicture));
        }
    }

    private static void traceGrid(Window window, String when) {
        window.hasChanged = false;
        BufferedImage image = grab(window.owner, window.target);
        if (image != null) Trace.frame(window.name(), when, image.getWidth(), image.getHeight(), Pixels.of(image).grid(), 0, "");
    }

    private static String keep(Pixels pixels) {
        return keep(pixels.toBytes(), "argb");
    }

    /** Writes a file of the results, and returns its name. */
    private static String keep(byte[] bytes, String extension) {
        String name = ++files + "." + extension;
        try (FileOutputStream file = new FileOutputStream(Settings.result(name))) {
            file.write(bytes);
            return name;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
