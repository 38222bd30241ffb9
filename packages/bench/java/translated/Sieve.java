/** Counts the primes up to n, with the sieve of Eratosthenes. */
public class Sieve {
    static boolean[] sieve(int n) {
        boolean[] isPrime = new boolean[n + 1];
        for (int i = 2; i <= n; i++) isPrime[i] = true;
        for (int factor = 2; (long) factor * factor <= n; factor++) {
            if (!isPrime[factor]) continue;
            for (int multiple = factor * factor; multiple <= n; multiple += factor) isPrime[multiple] = false;
        }
        return isPrime;
    }

    public static void main(String[] args) {
        int n = Integer.parseInt(args[0]);
        long start = System.nanoTime();
        boolean[] isPrime = sieve(n);
        int primes = 0;
        for (int i = 2; i <= n; i++) if (isPrime[i]) primes++;
        System.err.println("report {\"seconds\": " + (System.nanoTime() - start) / 1e9 + ", \"check\": " + primes + "}");
    }
}
