public class ReadNumbers {
    public static void main(String[] args) {
        long start = System.nanoTime();
        double sum = 0;
        if (args[0].equals("readInt")) {
            while (!StdIn.isEmpty()) sum += StdIn.readInt();
        } else {
            while (!StdIn.isEmpty()) sum += StdIn.readDouble();
        }
        Report.send(System.nanoTime() - start, sum);
    }
}
