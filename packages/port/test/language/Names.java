public class Names {
    static class Array { int length = 2; static String name = "mine"; int constructor() { return 1; } }
    static class Number { int size = 3; int size() { return size; } boolean equals(Number other) { return true; } }
    static class Symbol { String toString(int width) { return "wide"; } }

    static int count = 5;
    static int count() { return count; }
    static int max(int a, int b) { return a > b ? a : b; }
    static String delete(String in, String function) { return in + function; }
    static void format(int count) { Names.count = count; }

    public static void main(String[] arguments) {
        int max = max(1, 2), let = 1, var = 2, typeof = 3, undefined = 4, process = 5, eval = 6, NaN = 7;
        long of = 1L << 60;
        int[] Math = new int[count];
        int count = 9;
        format(count / 2);
        with:
        while (true) break with;
        System.out.println(max + let + var + typeof + undefined + process + eval + NaN + Math.length + delete("a", "b") + count() + of / 2.0);
        System.out.println(String.format("%d", new Array().length) + Array.name + new Array().constructor() + new Number().size() + new Symbol().toString(1));
        java.util.Set<Number> set = new java.util.HashSet<>();
        set.add(new Number());
        System.out.println(set.contains(new Number()) + " " + new Number().equals(new Number()));
    }
}
