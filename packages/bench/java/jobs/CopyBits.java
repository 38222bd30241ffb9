public class CopyBits {
    public static void main(String[] args) {
        long start = System.nanoTime();
        while (!BinaryStdIn.isEmpty()) {
            BinaryStdOut.write(BinaryStdIn.readChar());
            BinaryStdOut.write(BinaryStdIn.readInt(12), 12);
            for (int i = 0; i < 4; i++) BinaryStdOut.write(!BinaryStdIn.readBoolean());
        }
        BinaryStdOut.flush();
        Report.send(System.nanoTime() - start, null);
    }
}
