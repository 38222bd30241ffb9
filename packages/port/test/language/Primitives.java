public class Primitives {
    static long counter;
    static int calls;

    static int next() { return ++calls; }
    static boolean noisy(boolean b) { System.out.print("noisy "); return b; }
    static long factorial(int n) { return n == 0 ? 1 : n * factorial(n - 1); }
    static double half(double x) { return x / 2; }

    public static void main(String[] args) {
        int seven = 7, two = 2, minus = -1;
        System.out.println(seven / two + " " + -seven / two + " " + seven % -two + " " + -seven % two);
        System.out.println(1 + 2 + "3" + 4 + 5 + 'a' + (char) ('a' + 1) + ('a' + 1) + 1.0f / 3 + 1e7 + 200.0);
        System.out.println((int) 3.9 + " " + (int) -3.9 + " " + (long) 1e18 + " " + (int) 1e20 + " " + (int) Double.NaN);
        System.out.println(Integer.MAX_VALUE + 1);
        System.out.println(Long.MAX_VALUE + 1 + " " + (1L << 40) + " " + (-1 >>> 28) + " " + (-1L >>> 1) + " " + (1 << 35));
        double zero = minus / two;
        System.out.println(zero + " " + (double) (-4 % two) + " " + 1 / zero);
        System.out.println(0xff000000 + " " + 017 + " " + 0b101 + " " + 1_000_000 + " " + 0xffffffffffffffffL + " " + 1e-4 + .5 + 5.);

        char c = 'a';
        c++;
        c += 2;
        int code = c;
        char upper = (char) (c - 'a' + 'A');
        System.out.println(c + " " + code + " " + upper + " " + (c > 'b') + (c == 100) + (int) c + c * 1.5);
        for (char letter = 'x'; letter <= 'z'; letter++) System.out.print(letter);
        System.out.println(true ? 'a' : 0);
        System.out.println(seven > 0 ? 1 : 2.0);

        byte b = (byte) 200;
        b += 100;
        b >>>= 1;
        short s = (short) 70000;
        s *= 20;
        System.out.println(b + " " + s + " " + (b & 0xff));
        System.out.printf("%x %x %s %s %c %5.2f %b%n", (byte) -1, -1L, 2.0, 1.5f, 65, 2.0, true);

        int i = 10;
        i *= 0.75;
        i /= 2;
        i += 1.9;
        float f = 0.1f;
        f += 0.2;
        System.out.println(i + " " + f + " " + (double) f + " " + (f == 0.3f) + " " + 16777217 * 1f + half(seven));

        int[] a = {5, 6, 7, 8};
        a[next()] /= 2;
        a[next()] += 0.5;
        char[] letters = {'a', 'b', 'c', 'd'};
        char was = letters[next()]++;
        System.out.println(java.util.Arrays.toString(a) + was + new String(letters) + calls);
        System.out.println(letters);

        boolean both = false & noisy(true);
        both |= noisy(true);
        both ^= true;
        System.out.println(both + " " + (both == false) + (1 == 2));

        long sum = 0;
        for (int k = 0; k < 100000; k++) sum += k;
        counter++;
        long previous = 0, current = 1;
        for (int k = 0; k < 89; k++) {
            long following = previous + current;
            previous = current;
            current = following;
        }
        System.out.println(sum + " " + sum / 7 + " " + counter + " " + current + " " + factorial(20) + " " + current / 2.0);
        System.out.println(Math.round(2.5) + " " + Math.round(-2.5f) + " " + Math.max(current, 3) + " " + Math.floorMod(-7, 3) + (int) current);
        int hash = 0;
        for (char each : "a longer text than an int can hold".toCharArray()) hash = 31 * hash + each;
        long seed = 42;
        seed = seed * 6364136223846793005L + 1442695040888963407L;
        System.out.println(hash + " " + seed + " " + (seed >>> 33) + " " + (int) (seed >> 16));
        for (double d : a) System.out.print(d + " ");
        for (long l : a) System.out.print(l * l + " ");
        for (int n : letters) System.out.print(n + " ");
        Integer boxed = 5;
        boxed++;
        Double real = 2.0;
        Character symbol = 'q';
        System.out.println(boxed + " " + real + " " + real.intValue() + symbol + boxed.compareTo(9) + boxed.equals(6) + boxed.doubleValue());
    }
}
