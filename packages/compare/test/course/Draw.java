import java.awt.*;
import java.awt.geom.*;
import java.awt.image.BufferedImage;
import javax.swing.*;

/** Part of a made-up course library. Like a real one, it opens Swing windows, really sleeps and needs a sound card. */
public class Draw {
    private BufferedImage drawn, shown;
    private Graphics2D pen;
    private final JFrame window = new JFrame("course");
    private double left, right, bottom, top;
    private int size;
    private boolean buffered;

    public Draw() {
        JMenuItem item = new JMenuItem("Save");
        item.setAccelerator(KeyStroke.getKeyStroke('S', Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx()));
        item.addActionListener(event -> new FileDialog(window, "Save").setVisible(true));
        window.setJMenuBar(new JMenuBar());
        window.getJMenuBar().add(item);
        setCanvasSize(512, 512);
    }

    public void setCanvasSize(int width, int height) {
        size = width;
        drawn = new BufferedImage(Traits.DENSITY * size, Traits.DENSITY * size, BufferedImage.TYPE_INT_RGB);
        shown = new BufferedImage(Traits.DENSITY * size, Traits.DENSITY * size, BufferedImage.TYPE_INT_RGB);
        pen = drawn.createGraphics();
        pen.scale(Traits.DENSITY, Traits.DENSITY);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setStroke(new BasicStroke(1.024f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.setBackground(Color.WHITE);
        setPenColor(Color.BLACK);
        setXscale(0, 1);
        setYscale(0, 1);
        clear();
        window.setContentPane(new JLabel(new ImageIcon(shown)));
        window.setDefaultCloseOperation(JFrame.EXIT_ON_CLOSE);
        window.pack();
        window.setVisible(true);
    }

    public void setXscale(double min, double max) { left = min; right = max; }
    public void setYscale(double min, double max) { bottom = min; top = max; }
    public void setPenColor(Color color) { pen.setColor(color); }
    public void clear() { pen.clearRect(0, 0, size, size); changed(); }
    public void line(double x0, double y0, double x1, double y1) { pen.draw(new Line2D.Double(at(x0, y0), at(x1, y1))); changed(); }
    public void filledSquare(double x, double y, double r) { fill(new Rectangle2D.Double(), x, y, r); }
    public void filledCircle(double x, double y, double r) { fill(new Ellipse2D.Double(), x, y, r * Traits.CIRCLE_SCALE); }
    public void enableDoubleBuffering() { buffered = true; }
    public void show() { shown.getGraphics().drawImage(drawn, 0, 0, null); window.repaint(); }
    public void addListener(DrawListener listener) {}
    public boolean hasNextKeyTyped() { return false; }
    public char nextKeyTyped() { throw new IllegalStateException(); }

    public void pause(int milliseconds) {
        try { if (Traits.PAUSES) Thread.sleep(milliseconds); } catch (InterruptedException error) { throw new Error(error); }
    }

    public void save(String name) { Picture.write(shown, name); }

    private void fill(RectangularShape shape, double x, double y, double r) {
        shape.setFrameFromDiagonal(at(x - r, y - r), at(x + r, y + r));
        pen.fill(shape);
        changed();
    }

    private Point2D at(double x, double y) { return new Point2D.Double(size * (x - left) / (right - left), size * (top - y) / (top - bottom)); }
    private void changed() { if (!buffered) show(); }
}
