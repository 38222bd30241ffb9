import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.io.File;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * Measures where the bundled fonts' hinting makes a letter wider or narrower than its rounded width.
 * node-canvas draws hinted letters but reports only unhinted widths. From the repository's root:
 *
 *   java packages/stdlib/scripts/HintedAdvances.java > packages/stdlib/src/raster/text/hinted-advances.json
 */
public class HintedAdvances {
    private static final String[] FACES = {
        "Sans", "Sans-Bold", "Sans-Oblique", "Sans-BoldOblique", "Serif", "Serif-Bold", "Serif-Italic", "Serif-BoldItalic",
        "SansMono", "SansMono-Bold", "SansMono-Oblique", "SansMono-BoldOblique",
    };

    /** Entries such as "24 1 ael": at 24 device pixels, these printable ASCII letters are 1 pixel wider. */
    private static String corrections(Font face) {
        StringJoiner entries = new StringJoiner("\\n");
        for (int size = 8; size <= 144; size += size < 32 ? 1 : 2) {
            Font font = face.deriveFont((float) size);
            TreeMap<Long, String> lettersByChange = new TreeMap<>();
            for (char letter = ' '; letter <= '~'; letter++) {
                long change = width(font, letter, false) - width(font, letter, true);
                String escaped = (letter == '"' || letter == '\\' ? "\\" : "") + letter;
                if (change != 0) lettersByChange.merge(change, escaped, String::concat);
            }
            for (var entry : lettersByChange.entrySet()) entries.add(size + " " + entry.getKey() + " " + entry.getValue());
        }
        return entries.toString();
    }

    private static long width(Font font, char letter, boolean unhinted) {
        return Math.round(font.getStringBounds("" + letter, new FontRenderContext(null, true, unhinted)).getWidth());
    }

    public static void main(String[] args) throws Exception {
        StringJoiner json = new StringJoiner(",\n", "{\n", "\n}");
        for (String name : FACES) {
            File file = new File("node_modules/dejavu-fonts-ttf/ttf/DejaVu" + name + ".ttf");
            json.add("  \"DejaVu" + name + "\": \"" + corrections(Font.createFont(Font.TRUETYPE_FONT, file)) + "\"");
        }
        System.out.println(json);
    }
}
