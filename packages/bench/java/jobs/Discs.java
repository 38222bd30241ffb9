public class Discs {
    public static void main(String[] args) {
        int frames = Integer.parseInt(args[0]);
        StdDraw.clear();
        long start = System.nanoTime();
        StdDraw.enableDoubleBuffering();
        for (int frame = 0; frame < frames; frame++) {
            StdDraw.clear();
            for (int i = 0; i < 200; i++) {
                StdDraw.setPenColor(i, 100, 255 - i);
                StdDraw.filledCircle((i * 0.7548776662 + frame * 0.003) % 1, (i * 0.569840291 + frame * 0.002) % 1, 0.02);
            }
            StdDraw.show();
        }
        Report.send(System.nanoTime() - start, null);
    }
}
