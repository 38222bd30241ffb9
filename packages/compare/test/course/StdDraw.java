import java.awt.Color;

public class StdDraw {
    public static final Color GREEN = Color.GREEN;
    private static final Draw DRAW = new Draw();

    public static void setCanvasSize(int width, int height) { DRAW.setCanvasSize(width, height); }
    public static void setXscale(double min, double max) { DRAW.setXscale(min, max); }
    public static void setYscale(double min, double max) { DRAW.setYscale(min, max); }
    public static void setPenColor(Color color) { DRAW.setPenColor(color); }
    public static void clear() { DRAW.clear(); }
    public static void filledSquare(double x, double y, double r) { DRAW.filledSquare(x, y, r); }
    public static void filledCircle(double x, double y, double r) { DRAW.filledCircle(x, y, r); }
    public static void enableDoubleBuffering() { DRAW.enableDoubleBuffering(); }
    public static void show() { DRAW.show(); }
    public static void pause(int milliseconds) { DRAW.pause(milliseconds); }
    public static void save(String name) { DRAW.save(name); }
    public static boolean hasNextKeyTyped() { return DRAW.hasNextKeyTyped(); }
    public static char nextKeyTyped() { return DRAW.nextKeyTyped(); }
}
