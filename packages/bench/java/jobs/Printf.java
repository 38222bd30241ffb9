public class Printf {
    public static void main(String[] args) {
        int count = Integer.parseInt(args[0]);
        long start = System.nanoTime();
        for (int i = 0; i < count; i++) StdOut.printf("%6d %10.4f\n", i, Math.sqrt(i));
        Report.send(System.nanoTime() - start, null);
    }
}
