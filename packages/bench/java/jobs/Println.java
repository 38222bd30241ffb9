public class Println {
    public static void main(String[] args) {
        int count = Integer.parseInt(args[1]);
        long start = System.nanoTime();
        if (args[0].equals("int")) for (int i = 0; i < count; i++) StdOut.println(i);
        else for (int i = 0; i < count; i++) StdOut.println(Math.sqrt(i + 0.5));
        Report.send(System.nanoTime() - start, null);
    }
}
