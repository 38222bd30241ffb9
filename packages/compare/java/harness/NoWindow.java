package harness;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Image;
import java.awt.event.InputEvent;
import java.awt.event.WindowListener;
import java.net.URL;
import javax.swing.JRootPane;

/** Takes the place of JFrame in a course's own library, so that it needs no display. */
public class NoWindow extends JRootPane {
    private String title = "";

    public NoWindow() {}
    public NoWindow(String title) { this.title = title; }

    public String getTitle() { return title; }
    public void setTitle(String title) { this.title = title; }
    public void setResizable(boolean resizable) {}
    public void setUndecorated(boolean undecorated) {}
    public void setAlwaysOnTop(boolean onTop) {}
    public void setExtendedState(int state) {}
    public void setDefaultCloseOperation(int operation) {}
    public void setLocationRelativeTo(Component other) {}
    public void setLocationByPlatform(boolean byPlatform) {}
    public void setIconImage(Image icon) {}
    public void addWindowListener(WindowListener listener) {}
    public void pack() {}
    public void toFront() {}
    public void dispose() {}

    @Override
    public void repaint(long delay, int x, int y, int width, int height) {}

    @Override
    public void revalidate() {}

    /** Takes the place of AWT's Toolkit, which will not name the menu key without a display. */
    public static class Toolkit {
        public static Toolkit getDefaultToolkit() { return new Toolkit(); }
        public int getMenuShortcutKeyMask() { return InputEvent.CTRL_DOWN_MASK; }
        public int getMenuShortcutKeyMaskEx() { return InputEvent.CTRL_DOWN_MASK; }
        public Dimension getScreenSize() { return new Dimension(1920, 1080); }
        public Image getImage(String file) { return java.awt.Toolkit.getDefaultToolkit().getImage(file); }
        public Image getImage(URL url) { return java.awt.Toolkit.getDefaultToolkit().getImage(url); }
        public void sync() {}
    }
}
