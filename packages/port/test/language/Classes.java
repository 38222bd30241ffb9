import java.util.*;

public class Classes {
    interface Shape extends Comparable<Shape> {
        int SIDES = 0;
        double area();
        default String describe() { return label() + " of " + area(); }
        private String label() { return "shape"; }
        default int compareTo(Shape that) { return Double.compare(area(), that.area()); }
        static Shape unit() { return new Square(); }
    }

    static class Square extends Base {
        private final double side;
        Square() { this(1); }
        Square(double side) { super("square"); this.side = side; }
        public double area() { return side * side; }
        public String describe() { return "a " + super.describe(); }
    }

    static abstract class Base implements Shape {
        static int made;
        protected String name;
        private int id = ++made;
        Base(String name) { this.name = name; }
        Base(int code) { this("code " + code); id = -id; }
        private String secret() { return "base"; }
        public String toString() { return name + "#" + id + secret(); }
    }

    static class Circle extends Base {
        String name = "inner name";
        double r = 1;
        Circle(int r) { super(r); this.r = r; }
        Circle(String name, double r) { super(name); this.r = r; }
        Circle(boolean big) { this(big ? 10 : 1); r++; }
        String secret() { return "circle"; }
        public double area() { return 3 * r * r; }
    }

    static class Vector {
        private final double[] data;
        private String origin;
        Vector(int n) { data = new double[n]; }
        Vector(double x) { data = new double[] {x}; origin = "double"; }
        Vector(double... data) { this.data = data.clone(); origin = "many"; }
        Vector(int[] whole) { this(whole.length); origin = "ints"; }
        Vector(Vector that) { this(that.data); }
        int length() { return data.length; }
        double data(int i) { return data[i]; }
        public String toString() { return origin + Arrays.toString(data); }
    }

    static class Chain<Item> implements Iterable<Item> {
        private Link first;
        private int size;
        private class Link { Item item; Link next; }
        class Counter {
            int seen = size;
            class Twice { int get() { return 2 * seen + Chain.this.size; } }
        }
        void add(Item item) { Link link = new Link(); link.item = item; link.next = first; first = link; size++; }
        int size() { return size; }
        void reverse() {
            Link done = null;
            while (first != null) { Link rest = first.next; first.next = done; done = first; first = rest; }
            first = done;
        }
        public Iterator<Item> iterator() {
            return new Iterator<Item>() {
                private Link at = first;
                public boolean hasNext() { return at != null; }
                public Item next() { Item item = at.item; at = at.next; return item; }
            };
        }
        public String toString() { String s = ""; for (Item item : this) s += item + ";"; return s; }
    }

    enum Planet {
        EARTH(1.0), MARS(0.38) { String mood() { return "red"; } };
        static final Planet HOME = EARTH;
        private final double gravity;
        Planet(double gravity) { this.gravity = gravity; }
        String mood() { return "calm"; }
    }

    enum Operation {
        ADD("+") { int apply(int a, int b) { return a + b; } };
        final String name;
        Operation(String name) { this.name = name; }
        abstract int apply(int a, int b);
    }

    interface Named { String name(); }
    record Point(int x, double y) {
        static int count;
        Point { if (x < 0) x = 0; count++; }
        Point(int x) { this(x, x); }
        double sum() { return x + y() + this.x(); }
    }
    record Pet<T>(String name, T tag) implements Named {}

    static class Key {
        final int value;
        Key(int value) { this.value = value; }
        public boolean equals(Object other) { return other instanceof Key that && that.value == value; }
        public int hashCode() { return value * 1000003 * 7919; }
        public String toString() { return "K" + value; }
    }

    static class Order {
        static String log = "";
        static final int[] TABLE;
        int a = note("a");
        { note("block"); }
        int b = note("b");
        static { TABLE = new int[] {4}; }
        Order() { note("constructor"); }
        static int note(String step) { log += step + " "; return 1; }
    }

    static final Key FIRST = new Late().key;
    static class Late { Key key = new Key(9); }

    static String show(int x) { return "int"; }
    static String show(long x) { return "long"; }
    static String show(double x) { return "double"; }
    static String show(char x) { return "char"; }
    static String show(Object x) { return "object"; }
    static String show(String x, int... rest) { return "rest" + rest.length; }
    static <T extends Comparable<T>> T max(T[] items) {
        T best = null;
        for (T item : items) if (best == null || item.compareTo(best) > 0) best = item;
        return best;
    }

    public static void main(String[] args) {
        Shape[] shapes = {new Circle(2), Shape.unit(), new Square(2), new Circle("o", 0.5), new Circle(true)};
        Arrays.sort(shapes);
        for (Shape shape : shapes) System.out.println(shape + " " + shape.describe() + (shape instanceof Circle) + Shape.SIDES);
        Circle circle = (Circle) shapes[0];
        System.out.println(circle.name + ((Base) circle).name + circle.secret() + Base.made + max(shapes));
        Object thing = shapes[1];
        if (thing instanceof Shape shape) System.out.println(shape.area());
        if (shapes[0] instanceof Circle round && round.r < 1) System.out.println(round.r);
        System.out.println(new Vector(2) + " " + new Vector(2.0) + new Vector(1, 2) + new Vector(new int[1]) + new Vector(new Vector(3.0)).data(0));

        Chain<Double> chain = new Chain<>();
        chain.add(1.0);
        chain.add(2.5);
        chain.reverse();
        Chain<Double>.Counter counter = chain.new Counter();
        System.out.println(chain + " " + chain.size() + counter.new Twice().get());

        for (Planet planet : Planet.values()) System.out.println(planet + " " + planet.ordinal() + planet.mood() + planet.gravity);
        System.out.println(Planet.valueOf("MARS").compareTo(Planet.HOME) + Operation.ADD.name() + Operation.ADD.name + Operation.ADD.apply(1, 2));
        Named pet = new Pet<>("Rex", 3);
        System.out.println(new Point(-1, 2) + " " + new Point(3).equals(new Point(3, 3)) + new Point(1).hashCode() + new Point(2).sum() + Point.count + pet + pet.name());

        Set<Key> keys = new HashSet<>();
        for (int i = 0; i < 12; i++) keys.add(new Key(i % 7));
        new Order();
        System.out.println(keys + Order.log + Order.TABLE[0] + FIRST);
        System.out.println(show(1) + show(1L) + show(1f) + show('c') + show((byte) 1) + show(keys) + show("", 1, 2) + show("", new int[3]) + max(new String[] {"b", "c", "a"}));

        int base = 10;
        class Adder { int add(int x) { return base + x; } }
        Base odd = new Base(7) { public double area() { return new Adder().add(1); } };
        System.out.println(odd + odd.describe());
    }
}
