// CafeWall: an illusion in which level rows seem to slope.
//
//   java CafeWall

import java.awt.Color;

public class CafeWall {
    static final int WIDTH = 650;
    static final int HEIGHT = 400;
    /** The gray gap between rows. Without it there is no illusion. */
    static final int MORTAR = 2;

    /** Draws a square box whose lower left corner is (x, y). */
    static void drawBox(int x, int y, int size, Color color) {
        double half = size / 2.0;
        StdDraw.setPenColor(color);
        StdDraw.filledSquare(x + half, y + half, half);
    }

    /** Draws a blue X across the box whose lower left corner is (x, y). */
    static void drawCross(int x, int y, int size) {
        StdDraw.setPenColor(Color.BLUE);
        StdDraw.line(x, y, x + size, y + size);
        StdDraw.line(x, y + size, x + size, y);
    }

    /** Draws a row of black and white pairs of boxes, from its lower left corner (x, y). */
    static void drawRow(int x, int y, int pairs, int size) {
        for (int pair = 0; pair < pairs; pair++) {
            int left = x + 2 * pair * size;
            drawBox(left, y, size, Color.BLACK);
            drawCross(left, y, size);
            drawBox(left + size, y, size, Color.WHITE);
        }
    }

    /** Draws a square grid of pairs of rows. The lower row of each pair is shifted right by offset. */
    static void drawGrid(int x, int y, int pairs, int size, int offset) {
        int rowHeight = size + MORTAR;
        for (int pair = 0; pair < pairs; pair++) {
            int bottom = y + 2 * pair * rowHeight;
            drawRow(x + offset, bottom, pairs, size);
            drawRow(x, bottom + rowHeight, pairs, size);
        }
    }

    public static void main(String[] args) {
        if (args.length != 0) {
            System.err.println("Usage: CafeWall");
            System.exit(1);
        }

        StdDraw.setCanvasSize(WIDTH, HEIGHT);
        StdDraw.setXscale(0, WIDTH);
        StdDraw.setYscale(0, HEIGHT);
        StdDraw.clear(Color.GRAY);

        drawRow(0, 378, 4, 20); // upper left
        drawRow(50, 300, 5, 30); // middle left

        drawGrid(10, 36, 4, 25, 0); // lower left
        drawGrid(250, 40, 3, 25, 10); // lower middle
        drawGrid(425, 2, 5, 20, 10); // lower right
        drawGrid(400, 234, 2, 35, 35); // upper right
    }
}
