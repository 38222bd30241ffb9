package edu.princeton.cs.algs4;

/** The stand-in's DrawListener. */
public interface DrawListener {
    default void mousePressed(double x, double y) {}
    default void mouseDragged(double x, double y) {}
    default void mouseReleased(double x, double y) {}
    default void mouseClicked(double x, double y) {}
    default void keyTyped(char character) {}
    default void keyPressed(int code) {}
    default void keyReleased(int code) {}
    default void update() {}
}
