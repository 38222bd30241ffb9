import java.io.*;
import java.util.*;

/** What Java accepts, and a careless translation would not get past TypeScript's checker. */
public class Typing {
    static final int SIZE = 5;
    static final boolean DEBUG = false;
    static String cache;
    static int state;

    static class Node {
        int value;
        Node left, right;
        Node(int value) { this.value = value; }
    }
    static class Animal { String speak() { return "..."; } Animal child() { return null; } }
    static class Dog extends Animal { String speak() { return "woof"; } Dog child() { return new Dog(); } }
    static class Cat extends Animal {}
    static class Pair<A, B> {
        A first;
        B second;
        Pair(A first, B second) { this.first = first; this.second = second; }
        static <T> Pair<T, T> twin(T item) { return new Pair<>(item, item); }
        Pair<B, A> swapped() { return new Pair<>(second, first); }
    }
    static class Pile<Item> {
        private Item[] items = (Item[]) new Object[1];
        private int n;
        void push(Item item) { if (n == items.length) items = Arrays.copyOf(items, 2 * n); items[n++] = item; }
        Item pop() { Item item = items[--n]; items[n] = null; return item; }
    }

    static Node insert(Node x, int value) {
        if (x == null) return new Node(value);
        if (value < x.value) x.left = insert(x.left, value);
        else x.right = insert(x.right, value);
        return x;
    }
    static void advance() { state++; }
    static void fill() { cache = "filled"; }
    static double total(List<? extends Number> numbers) {
        double sum = 0;
        for (Number number : numbers) sum += number.doubleValue();
        return sum;
    }
    static void sort(Comparable[] a) {
        for (int i = 1; i < a.length; i++) {
            for (int j = i; j > 0 && a[j].compareTo(a[j - 1]) < 0; j--) { Comparable swap = a[j]; a[j] = a[j - 1]; a[j - 1] = swap; }
        }
    }
    static int sign(int x) {
        if (x < 0) return -1;
        while (true) if (x >= 0) return 1;
    }
    static boolean[] primes(int n) {
        boolean[] isPrime = new boolean[n + 1];
        Arrays.fill(isPrime, 2, n + 1, true);
        for (int i = 2; i <= n; i++) for (long j = (long) i * i; j <= n; j += i) isPrime[(int) j] = false;
        return isPrime;
    }
    static void greet(PrintStream out) { out.println(1.0); }

    public static void main(String[] args) throws IOException {
        if (SIZE == 3 || DEBUG == true) System.out.println("never");
        char grade = 'B';
        String mode = "fast";
        if (grade == 'A' || mode.equals("slow")) System.out.println("never");
        if (state == 0) {
            advance();
            if (state == 1) System.out.println("advanced");
        }
        int step = 1;
        if (step == 1) { step++; if (step == 2) System.out.println("stepped"); }
        if (step == 2 && step != 3) System.out.println("still two");
        switch (step) { case 2: if (step == 4) break; }
        boolean on = false;
        for (int i = 0; i < 3; i++) { boolean flipped = !on; on = flipped; }
        if (cache == null) { fill(); System.out.println(cache.length() + cache + on); }

        Node root = null;
        for (int value : new int[] {4, 2, 6, 1}) root = insert(root, value);
        Node parent = null, x = root;
        while (x != null) { parent = x; int key = x.value; x = key > 0 ? x.left : x.right; }
        System.out.println(parent.value);

        Animal[] animals = {new Dog(), new Cat(), null};
        for (Animal animal : animals) {
            if (animal instanceof Cat) System.out.println("cat");
            else if (animal instanceof Animal) System.out.println(animal.child().speak());
        }
        Animal pet = new Cat();
        pet = new Dog();
        Object[] things = {1, "two", true, pet.speak(), null};
        for (Object thing : things) System.out.print(thing instanceof String ? ((String) thing).length() : thing);
        var pair = Pair.twin("a").swapped();
        Pair<String, Integer> empty = new Pair<>(null, null);
        Pile<String> pile = new Pile<>();
        pile.push(pair.first);
        pile.push(null);
        String[] words = {"b", "a"};
        sort(words);
        int[][] none = {};
        List<Integer> nothing = Collections.emptyList();
        System.out.println(pile.pop() + pile.pop() + empty.second + total(List.of(1, 2)) + words[0] + sign(3) + none.length + nothing);

        boolean[] isPrime = primes(20);
        int count = 0;
        for (boolean each : isPrime) if (each) count++;
        System.out.println(count + " " + isPrime[7] + !isPrime[8] + (isPrime[2] && isPrime[3]));
        greet(System.out);

        File file = new File("typing.txt");
        try (PrintWriter writer = new PrintWriter(new BufferedWriter(new FileWriter(file)))) {
            writer.printf("%d%n%s%n", 1, 2.0);
        }
        FileReader raw = new FileReader("typing.txt");
        BufferedReader reader = new BufferedReader(raw);
        for (String line; (line = reader.readLine()) != null; ) System.out.println(line.length());
        reader.close();
        System.out.println(file.delete());
    }
}
