import java.awt.*;
import java.awt.geom.*;
import java.awt.image.BufferedImage;
import java.io.*;
import javax.imageio.ImageIO;

/** Java2D at twice the canvas size, with a copy of the frame for each show. It opens no window and checks nothing. */
class StdDraw {
    private static BufferedImage drawn, shown;
    private static Graphics2D pen, copier;
    private static int width, height;
    private static double left = 0, right = 1, bottom = 0, top = 1;
    private static boolean buffering;

    static {
        System.setProperty("java.awt.headless", "true");
        setCanvasSize(512, 512);
    }

    static void setCanvasSize(int canvasWidth, int canvasHeight) {
        width = 2 * canvasWidth;
        height = 2 * canvasHeight;
        drawn = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        shown = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        copier = shown.createGraphics();
        pen = drawn.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setStroke(new BasicStroke(2));
        pen.setColor(Color.BLACK);
        pen.setFont(new Font("SansSerif", Font.PLAIN, 32));
    }

    static void setXscale(double min, double max) { left = min; right = max; }
    static void setYscale(double min, double max) { bottom = min; top = max; }
    static void setPenColor(Color color) { pen.setColor(color); }
    static void setPenColor(int red, int green, int blue) { pen.setColor(new Color(red, green, blue)); }
    static void enableDoubleBuffering() { buffering = true; }
    static void show() { copier.drawImage(drawn, 0, 0, null); }
    static void clear() { clear(Color.WHITE); }

    static void clear(Color color) {
        pen.setBackground(color);
        pen.clearRect(0, 0, width, height);
        if (!buffering) show();
    }

    static void point(double x, double y) { filledCircle(x, y, 0.001); }
    static void filledCircle(double x, double y, double radius) { fill(new Ellipse2D.Double(), x, y, radius); }
    static void filledSquare(double x, double y, double half) { fill(new Rectangle2D.Double(), x, y, half); }

    static void line(double x0, double y0, double x1, double y1) {
        pen.draw(new Line2D.Double(column(x0), row(y0), column(x1), row(y1)));
        if (!buffering) show();
    }

    static void text(double x, double y, String text) {
        FontMetrics metrics = pen.getFontMetrics();
        pen.drawString(text, (float) (column(x) - metrics.stringWidth(text) / 2.0), (float) (row(y) + metrics.getDescent()));
        if (!buffering) show();
    }

    static void save(String file) {
        try {
            ImageIO.write(shown, "png", new File(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void fill(RectangularShape shape, double x, double y, double half) {
        shape.setFrameFromCenter(column(x), row(y), column(x + half), row(y + half));
        pen.fill(shape);
        if (!buffering) show();
    }

    private static double column(double x) { return width * (x - left) / (right - left); }
    private static double row(double y) { return height * (top - y) / (top - bottom); }
}
