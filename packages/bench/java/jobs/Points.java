public class Points {
    public static void main(String[] args) {
        int count = Integer.parseInt(args[0]);
        StdDraw.clear();
        long start = System.nanoTime();
        for (int i = 0; i < count; i++) StdDraw.point((i * 0.7548776662) % 1, (i * 0.569840291) % 1);
        Report.send(System.nanoTime() - start, null);
    }
}
