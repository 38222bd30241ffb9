public class Marks {
    private static final int SIDE = 100;

    private static void texts(int count) {
        for (int i = 0; i < count; i++) StdDraw.text((i * 0.7548776662) % 1, (i * 0.569840291) % 1, "n = " + i);
        StdDraw.show();
    }

    private static void grid(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            for (int row = 0; row < SIDE; row++) {
                for (int col = 0; col < SIDE; col++) {
                    StdDraw.setPenColor((2 * col + frame) % 256, (2 * row + 3 * frame) % 256, (col * row) % 256);
                    StdDraw.filledSquare((col + 0.5) / SIDE, (row + 0.5) / SIDE, 0.5 / SIDE);
                }
            }
            StdDraw.show();
        }
    }

    private static void lines(int count) {
        for (int i = 0; i < count; i++) {
            StdDraw.line((i * 0.7548776662) % 1, (i * 0.569840291) % 1, (i * 0.4142135624) % 1, (i * 0.7320508076) % 1);
        }
        StdDraw.show();
    }

    public static void main(String[] args) {
        int size = Integer.parseInt(args[1]);
        StdDraw.clear();
        long start = System.nanoTime();
        StdDraw.enableDoubleBuffering();
        switch (args[0]) {
            case "texts" -> texts(size);
            case "grid" -> grid(size);
            default -> lines(size);
        }
        Report.send(System.nanoTime() - start, null);
    }
}
