package harness;

import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.ImageObserver;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Without double buffering, a course's library copies the whole frame after each shape, which takes far longer than the
 * shape does. Of a series of such copies, only the last is made.
 */
public final class FrameCopies {
    /** These copy the frame only when nothing is buffered, and never look at the copy. */
    private static final Pattern STROKES = Pattern.compile(
        "point|line|arc|(filled)?([cC]ircle|[eE]llipse|[sS]quare|[rR]ectangle|[pP]olygon)|text(Left|Right)?|setPen(Color|Radius)|setFont");
    private static final Map<Graphics2D, Runnable> DUE = new IdentityHashMap<>();
    private static boolean isInStroke;

    private FrameCopies() {}

    static synchronized void reset() {
        DUE.clear();
        isInStroke = false;
    }

    /** Is told of each call that a program makes on a canvas, and of each look at one. */
    static synchronized void before(String method) {
        isInStroke = STROKES.matcher(method).matches();
        if (isInStroke) return;
        DUE.values().forEach(Runnable::run);
        DUE.clear();
    }

    /** Takes the place of Graphics2D's. */
    public static synchronized boolean drawImage(Graphics2D target, Image image, int x, int y, ImageObserver observer) {
        if (!isInStroke) return target.drawImage(image, x, y, observer);
        DUE.put(target, () -> target.drawImage(image, x, y, observer));
        return true;
    }
}
