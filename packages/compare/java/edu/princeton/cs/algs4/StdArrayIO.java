package edu.princeton.cs.algs4;

import java.lang.reflect.Array;
import java.util.function.Supplier;

/** The stand-in's StdArrayIO. */
public class StdArrayIO {
    public static double[] readDouble1D() { return read(new double[StdIn.readInt()], StdIn::readDouble); }
    public static int[] readInt1D() { return read(new int[StdIn.readInt()], StdIn::readInt); }
    public static boolean[] readBoolean1D() { return read(new boolean[StdIn.readInt()], StdIn::readBoolean); }
    public static double[][] readDouble2D() { return read(new double[StdIn.readInt()][StdIn.readInt()], StdIn::readDouble); }
    public static int[][] readInt2D() { return read(new int[StdIn.readInt()][StdIn.readInt()], StdIn::readInt); }
    public static boolean[][] readBoolean2D() { return read(new boolean[StdIn.readInt()][StdIn.readInt()], StdIn::readBoolean); }

    private static <T> T read(T array, Supplier<Object> value) {
        for (int i = 0; i < Array.getLength(array); i++) {
            if (array instanceof Object[] rows) read(rows[i], value);
            else Array.set(array, i, value.get());
        }
        return array;
    }

    /** Prints an array of doubles, ints or booleans, of one or two dimensions. */
    public static void print(Object array) {
        Object[] rows = array instanceof Object[] table ? table : new Object[] {array};
        StdOut.println((rows == array ? rows.length + " " : "") + Array.getLength(rows[0]));
        for (Object row : rows) {
            for (int i = 0; i < Array.getLength(row); i++) {
                Object value = Array.get(row, i);
                if (value instanceof Boolean truth) StdOut.print(truth ? "1 " : "0 ");
                else StdOut.printf(value instanceof Double ? "%9.5f " : "%9d ", value);
            }
            StdOut.println();
        }
    }
}
