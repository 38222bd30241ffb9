package standin;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RectangularShape;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** StdDraw's pixels, on Java2D. Positions are in canvas pixels from the upper left. */
public final class Surface {
    private final int density = (int) Edition.number("density");
    public final int width;
    public final int height;
    private final BufferedImage drawn;
    private BufferedImage frozen;
    private final Graphics2D graphics;
    /** Whether the frame on show is the one being drawn on, which spares a copy for each stroke. */
    private boolean live = true;
    private Color xor;

    public Surface(int width, int height) {
        this.width = width;
        this.height = height;
        drawn = new BufferedImage(density * width, density * height, BufferedImage.TYPE_INT_ARGB);
        graphics = drawn.createGraphics();
        graphics.scale(density, density);
        clear(Color.WHITE, false);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_RENDERING, RenderingHints.VALUE_RENDER_QUALITY);
        graphics.setColor(Color.BLACK);
    }

    public void setColor(Color color) {
        graphics.setColor(color);
    }

    public void setStrokeWidth(double pixels) {
        graphics.setStroke(new BasicStroke((float) pixels, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    }

    /** Keeps the frame on show as it is, whatever is drawn next. */
    public void freeze() {
        if (live) show(true);
    }

    public void show(boolean buffered) {
        live = !buffered;
        if (live) return;
        if (frozen == null) frozen = new BufferedImage(drawn.getWidth(), drawn.getHeight(), BufferedImage.TYPE_INT_ARGB);
        System.arraycopy(pixels(drawn), 0, pixels(frozen), 0, pixels(drawn).length);
    }

    private static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    public void save(String name) {
        Images.save(live ? drawn : frozen, name);
    }

    /** With a colour, each pixel that is painted swaps that colour and the pen's. Null paints as usual. */
    public void setXor(Color blank) {
        xor = blank;
        if (blank == null) graphics.setPaintMode();
        else graphics.setXORMode(blank);
    }

    public void clear(Color color, boolean blends) {
        Graphics2D eraser = drawn.createGraphics();
        if (xor != null) eraser.setXORMode(xor);
        else if (!blends) eraser.setComposite(AlphaComposite.Src);
        eraser.setColor(color);
        eraser.fillRect(0, 0, drawn.getWidth(), drawn.getHeight());
    }

    public void paint(Shape shape, boolean filled) {
        if (filled) graphics.fill(shape);
        else graphics.draw(shape);
    }

    public void paintPixel(double x, double y) {
        graphics.fill(new Rectangle2D.Double(Math.round(x), Math.round(y), 1, 1));
    }

    /** Paints a shape around a centre. One that would fit in a pixel becomes that pixel. */
    public void paintCentred(RectangularShape shape, double x, double y, double across, double down, boolean filled) {
        if (across <= 1 && down <= 1) {
            paintPixel(x, y);
            return;
        }
        shape.setFrame(x - across / 2, y - down / 2, across, down);
        paint(shape, filled);
    }

    /** Writes text with `anchor` of its width (0, 0.5 or 1) to the left of x. */
    public void write(String text, Font font, double x, double y, double anchor, double degrees) {
        Graphics2D pen = turned(x, y, degrees);
        pen.setFont(Fonts.resolve(font, text));
        FontMetrics metrics = pen.getFontMetrics();
        pen.drawString(text, (float) (x - anchor * metrics.stringWidth(text)), (float) (y + metrics.getDescent()));
    }

    public void place(BufferedImage image, double x, double y, double across, double down, double degrees) {
        turned(x, y, degrees).drawImage(image, round(x - across / 2), round(y - down / 2), round(across), round(down), null);
    }

    private Graphics2D turned(double x, double y, double degrees) {
        Graphics2D copy = (Graphics2D) graphics.create();
        if (degrees != 0) copy.rotate(-Math.toRadians(degrees), x, y);
        return copy;
    }

    private static int round(double value) {
        return (int) Math.round(value);
    }
}
