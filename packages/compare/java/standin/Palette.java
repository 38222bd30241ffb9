package standin;

import java.awt.Color;

/** The colours that StdDraw and Draw both name. */
public interface Palette {
    Color AQUA = new Color(0x00ffff);
    Color BLACK = new Color(0x000000);
    Color BLUE = new Color(0x0000ff);
    Color CYAN = new Color(0x00ffff);
    Color FUSCIA = new Color(0xff00ff);
    Color DARK_GRAY = new Color(0x404040);
    Color GRAY = new Color(0x808080);
    Color LIGHT_GRAY = new Color(0xc0c0c0);
    Color LIME = new Color(0x00ff00);
    Color MAGENTA = new Color(0xff00ff);
    Color MAROON = new Color(0x800000);
    Color NAVY = new Color(0x000080);
    Color OLIVE = new Color(0x808000);
    Color ORANGE = new Color(0xffc800);
    Color PINK = new Color(0xffafaf);
    Color PURPLE = new Color(0x800080);
    Color RED = new Color(0xff0000);
    Color SILVER = new Color(0xc0c0c0);
    Color TEAL = new Color(0x008080);
    Color WHITE = new Color(0xffffff);
    Color YELLOW = new Color(0xffff00);
    Color TRANSPARENT = new Color(0, true);
    Color BOOK_BLUE = new Color(0x095aa6);
    Color BOOK_LIGHT_BLUE = new Color(0x67c6f3);
    Color BOOK_RED = new Color(0x96231f);
    Color PRINCETON_ORANGE = new Color(0xf58025);

    /** It can be no constant here, since this class stays loaded for runs of other editions. */
    static Color green() {
        return new Color(Edition.has("hasBrightGreen") ? 0x00ff00 : 0x008000);
    }
}
