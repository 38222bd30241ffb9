package standin;

import java.awt.Component;
import java.awt.Image;
import java.awt.event.InputEvent;
import java.awt.event.WindowListener;
import java.net.URL;
import javax.swing.JRootPane;

/** Takes the place of JFrame in a course's own library, so that it needs no display. */
public class NoWindow extends JRootPane {
    public NoWindow() {}
    public NoWindow(String title) {}

    public String getTitle() { return ""; }
    public void setTitle(String title) {}
    public void setResizable(boolean resizable) {}
    public void setAlwaysOnTop(boolean onTop) {}
    public void setDefaultCloseOperation(int operation) {}
    public void setLocationRelativeTo(Component other) {}
    public void setIconImage(Image icon) {}
    public void addWindowListener(WindowListener listener) {}
    public void pack() {}
    public void toFront() {}
    public void dispose() {}

    /** Takes the place of AWT's Toolkit, which will not name the menu key without a display. */
    public static class Toolkit {
        public static Toolkit getDefaultToolkit() { return new Toolkit(); }
        public int getMenuShortcutKeyMask() { return InputEvent.CTRL_DOWN_MASK; }
        public int getMenuShortcutKeyMaskEx() { return InputEvent.CTRL_DOWN_MASK; }
        public Image getImage(String file) { return java.awt.Toolkit.getDefaultToolkit().getImage(file); }
        public Image getImage(URL url) { return java.awt.Toolkit.getDefaultToolkit().getImage(url); }
        public void sync() {}
    }
}
