package harness;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.Base64;
import java.util.Locale;
import java.util.zip.CRC32;
import standin.Images;
import standin.Settings;

/** Looks at what is on show, through the library's own `save`. src/trace/frames.ts does the same for the port. */
final class Frames {
    private static final int GRID = 32, MOST_JPEGS = 16;
    private static final long LIMIT = Long.parseLong(Settings.text("frames", "" + Long.MAX_VALUE));
    private static final long SAMPLED = Long.parseLong(Settings.text("budget.frames"));
    private static long room = Long.parseLong(Settings.text("budget.pixels"));
    private static int shows, pauses, files, jpegs;
    private static Pixels lastPicture;

    private record Pixels(int width, int height, int[] argb) {
        static Pixels of(BufferedImage image) {
            int width = image.getWidth(), height = image.getHeight();
            boolean isPlain = image.getType() == BufferedImage.TYPE_INT_ARGB && image.getRaster().getParent() == null;
            return new Pixels(width, height, isPlain
                ? ((DataBufferInt) image.getRaster().getDataBuffer()).getData() : image.getRGB(0, 0, width, height, null, 0, width));
        }
    }

    private Frames() {}

    /** The image that `save` would write, or null if this copy of the library cannot save. */
    static BufferedImage grab(Class<?> owner, Object target) {
        Method save = LibraryMethod.find(owner, "save", String.class);
        File file = Settings.result("frame.png");
        BufferedImage image = save == null ? null : Images.intercept(file, () -> LibraryMethod.reflect(save, target, file.getPath()));
        if (image == null) Trace.noteOnce("unseen", "the pixels of the library's " + owner.getSimpleName() + " cannot be seen, as it saves none");
        return image;
    }

    /** Each of the first frames is looked at, and then ever fewer. */
    private static boolean isSampled(int number) {
        return number <= SAMPLED || (SAMPLED > 0 && number % (5 * number / SAMPLED) == 0);
    }

    static void afterShow(Window window) {
        window.isUsed = true;
        if (isSampled(++shows)) outline(window, "show " + shows);
        endIfLast();
    }

    /** Without double buffering, what a user sees is what is there when the program pauses. */
    static void beforePause() {
        if (!isSampled(++pauses)) return;
        for (Window window : Window.all()) if (window.hasChanged) Calls.runAs(true, () -> outline(window, "pause " + pauses));
    }

    private static void endIfLast() {
        if (shows >= LIMIT) Launcher.endAtLimit("frames");
    }

    static Object runOnPicture(LibraryMethod method, Object target, Object[] arguments) {
        Object result = method.invoke(target, arguments);
        if (method.name.equals("save")) saveExactly(method, target, arguments[0]);
        if (!method.name.equals("show")) return result;
        shows++;
        BufferedImage image = grab(method.ownerClass(), target);
        if (image != null) {
            Pixels shown = Pixels.of(image);
            lastPicture = new Pixels(shown.width, shown.height, shown.argb.clone());
            room -= shown.argb.length;
            Trace.frame("Picture", "show " + shows, shown.width, shown.height, "", checksum(shown), room >= 0 ? keep(shown) : "");
        }
        endIfLast();
        return result;
    }

    /** A lossy file hides small differences, so its pixels are also saved as a PNG. */
    static void saveExactly(LibraryMethod save, Object target, Object name) {
        if (!name.toString().toLowerCase(Locale.ROOT).matches(".*\\.(jpe?g|gif)")) return;
        Method byName = LibraryMethod.find(save.ownerClass(), "save", String.class);
        File twin = Settings.result(++files + ".png");
        LibraryMethod.reflect(byName, target, twin.getPath());
        Trace.note("twin", name.toString(), twin.getName());
    }

    /** Two decoders may read a JPEG differently, so the tool is left what it needs to measure that. */
    static void noteJpeg(byte[] bytes, BufferedImage image) {
        if (++jpegs > MOST_JPEGS) return;
        try {
            Files.write(Settings.result(jpegs + ".jpg").toPath(), bytes);
            Trace.note("jpeg", jpegs + ".jpg", image.getWidth(), image.getHeight(), keep(Pixels.of(image)));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Keeps in full what each canvas shows at the end, and the last Picture shown. */
    static void keepLast() {
        for (Window window : Window.all()) {
            BufferedImage image = window.isUsed ? grab(window.owner, window.target) : null;
            if (image != null) Trace.note("frame", window.name(), "end", image.getWidth(), image.getHeight(), "", 0, keep(Pixels.of(image)));
        }
        if (lastPicture != null) {
            Trace.note("frame", "Picture", "end", lastPicture.width, lastPicture.height, "", checksum(lastPicture), keep(lastPicture));
        }
    }

    private static void outline(Window window, String moment) {
        window.hasChanged = false;
        BufferedImage image = grab(window.owner, window.target);
        if (image != null) Trace.frame(window.name(), moment, image.getWidth(), image.getHeight(), grid(Pixels.of(image)), 0, "");
    }

    /** The mean colour, over white, of each cell of a grid. */
    private static String grid(Pixels pixels) {
        byte[] means = new byte[3 * GRID * GRID];
        int cellWidth = Math.max(GRID, (pixels.width + GRID - 1) / GRID), cellHeight = Math.max(GRID, (pixels.height + GRID - 1) / GRID);
        for (int cell = 0; cell < GRID * GRID; cell++) {
            int left = cell % GRID * cellWidth, top = cell / GRID * cellHeight;
            long red = 0, green = 0, blue = 0;
            for (int y = top; y < Math.min(top + cellHeight, pixels.height); y++) {
                int end = y * pixels.width + Math.min(left + cellWidth, pixels.width);
                // A drawing is mostly runs of one colour.
                for (int start = y * pixels.width + left, at = start; start < end; start = at) {
                    int argb = pixels.argb[start];
                    while (at < end && pixels.argb[at] == argb) at++;
                    long weight = (argb >>> 24) * (at - start);
                    red += weight * (~argb >> 16 & 255);
                    green += weight * (~argb >> 8 & 255);
                    blue += weight * (~argb & 255);
                }
            }
            long full = 255L * cellWidth * cellHeight;
            means[3 * cell] = (byte) (255 - red / full);
            means[3 * cell + 1] = (byte) (255 - green / full);
            means[3 * cell + 2] = (byte) (255 - blue / full);
        }
        return Base64.getEncoder().encodeToString(means);
    }

    private static long checksum(Pixels pixels) {
        CRC32 sum = new CRC32();
        sum.update(bytesOf(pixels));
        return sum.getValue();
    }

    private static byte[] bytesOf(Pixels pixels) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * pixels.argb.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(pixels.argb);
        return bytes.array();
    }

    /** Writes pixels to a file of the results, and returns its name. */
    private static String keep(Pixels pixels) {
        String name = ++files + ".argb";
        try (FileOutputStream file = new FileOutputStream(Settings.result(name))) {
            file.write(bytesOf(pixels));
            return name;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
