import java.util.*;
import java.util.function.*;

public class Lambdas {
    interface Rule { int apply(int x); default int twice(int x) { return apply(apply(x)); } }
    static class ByLength implements Comparator<String> {
        public int compare(String a, String b) { return a.length() - b.length(); }
    }

    private int total;
    private final Runnable bump = () -> total++;

    static int square(int x) { return x * x; }
    static <A, B> List<B> map(List<A> items, Function<? super A, ? extends B> f) {
        List<B> results = new ArrayList<>();
        for (A item : items) results.add(f.apply(item));
        return results;
    }

    public static void main(String[] args) {
        Rule rule = Lambdas::square;
        Rule half = x -> x / 2;
        System.out.println(rule.twice(3) + " " + half.apply(7));
        BinaryOperator<Integer> add = Integer::sum;
        Supplier<List<String>> make = ArrayList::new;
        Predicate<String> isEmpty = String::isEmpty;
        DoubleUnaryOperator root = Math::sqrt;
        IntFunction<int[]> array = int[]::new;
        System.out.println(add.apply(2, 3) + " " + make.get() + isEmpty.test("") + root.applyAsDouble(4) + array.apply(2).length);

        List<String> words = new ArrayList<>(List.of("pear", "fig", "apple", "kiwi"));
        words.sort(new ByLength().reversed());
        words.forEach(System.out::println);
        words.sort(Comparator.comparing(String::length).thenComparing(Comparator.reverseOrder()));
        System.out.println(words + " " + map(words, word -> word.charAt(0)));
        Comparator<String> backwards = (a, b) -> b.compareTo(a);
        Collections.sort(words, backwards);
        Collections.sort(words, new Comparator<String>() {
            @Override
            public int compare(String a, String b) { return a.charAt(1) - b.charAt(1); }
        });
        words.removeIf(word -> { return word.startsWith("k"); });
        System.out.println(words + " " + backwards.compare("a", "d"));
        PriorityQueue<int[]> queue = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        queue.add(new int[] {2});
        queue.add(new int[] {1});
        System.out.println(queue.poll()[0]);

        Lambdas self = new Lambdas();
        Runnable again = new Runnable() { public void run() { self.bump.run(); } };
        again.run();
        Iterable<String> view = () -> words.iterator();
        for (String word : view) System.out.print(word + self.total);
        System.out.println();
    }
}
