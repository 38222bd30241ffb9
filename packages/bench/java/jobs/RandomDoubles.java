public class RandomDoubles {
    public static void main(String[] args) {
        int count = Integer.parseInt(args[0]);
        StdRandom.setSeed(1);
        long start = System.nanoTime();
        double sum = 0;
        for (int i = 0; i < count; i++) sum += StdRandom.uniformDouble();
        Report.send(System.nanoTime() - start, sum);
    }
}
