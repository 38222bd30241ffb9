public interface DrawListener {
    void mousePressed(double x, double y);
    void mouseDragged(double x, double y);
}
