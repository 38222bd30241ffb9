/** Sorts n scattered ints. */
public class MergeSort {
    static void sort(int[] a, int[] aux, int lo, int hi) {
        if (hi - lo <= 1) return;
        int mid = lo + (hi - lo) / 2;
        sort(a, aux, lo, mid);
        sort(a, aux, mid, hi);
        int i = lo, j = mid;
        for (int k = lo; k < hi; k++) {
            if (i == mid) aux[k] = a[j++];
            else if (j == hi || a[i] <= a[j]) aux[k] = a[i++];
            else aux[k] = a[j++];
        }
        for (int k = lo; k < hi; k++) a[k] = aux[k];
    }

    public static void main(String[] args) {
        int n = Integer.parseInt(args[0]);
        long start = System.nanoTime();
        int[] a = new int[n];
        int seed = 1;
        for (int i = 0; i < n; i++) {
            seed = seed * 1103515245 + 12345;
            a[i] = seed;
        }
        sort(a, new int[n], 0, n);
        System.err.println("report {\"seconds\": " + (System.nanoTime() - start) / 1e9 + ", \"check\": " + a[n / 3] + "}");
    }
}
