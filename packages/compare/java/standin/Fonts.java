package standin;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Draws Java's logical fonts with the DejaVu files that the tool carries, so that every machine gives one picture. */
public final class Fonts {
    private static final Map<String, Font> FACES = new HashMap<>();

    private Fonts() {}

    public static Font resolve(Font wanted, String text) {
        String family = switch (wanted.getFamily(Locale.ROOT)) {
            case Font.SERIF -> "Serif";
            case Font.MONOSPACED, Font.DIALOG_INPUT -> "SansMono";
            case Font.SANS_SERIF, Font.DIALOG -> "Sans";
            default -> null;
        };
        if (family == null) return wanted;
        String style = (wanted.isBold() ? "Bold" : "") + (!wanted.isItalic() ? "" : family.equals("Serif") ? "Italic" : "Oblique");
        Font face = FACES.computeIfAbsent("DejaVu" + family + (style.isEmpty() ? "" : "-" + style), Fonts::load);
        if (face.canDisplayUpTo(text) >= 0) {
            // Other scripts come from the system, if it has them.
            face = Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
                .filter(font -> font.canDisplayUpTo(text) < 0).findFirst().orElse(face);
        }
        return face.deriveFont(wanted.getSize2D());
    }

    private static Font load(String name) {
        try {
            return Font.createFont(Font.TRUETYPE_FONT, new File(Settings.text("fonts"), name + ".ttf"));
        } catch (IOException | FontFormatException error) {
            throw new LinkageError("the font " + name + " could not be loaded", error);
        }
    }
}
