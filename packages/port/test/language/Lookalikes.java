import java.util.*;

/** Calls whose namesakes in JavaScript do something slightly different. */
public class Lookalikes {
    interface Sum { default int of(int let, int arguments) { return let + arguments; } }
    static class Door implements AutoCloseable, Sum {
        public void close() { System.out.println("closed"); }
    }
    static class Cell implements Cloneable {
        int value;
        Cell(int value) { this.value = value; }
        Cell copy() throws CloneNotSupportedException { return (Cell) super.clone(); }
        Cell copyOf(Cell other) throws CloneNotSupportedException { return (Cell) other.clone(); }
    }

    static int calls;
    static int next() { return calls++ - 1; }
    static Door open(boolean exists) { return exists ? new Door() : null; }

    public static void main(String[] args) throws Exception {
        Cell cell = new Cell(1);
        System.out.println(cell.copy().value + " " + cell.copyOf(new Cell(2)).value + cell.getClass().getSimpleName());
        try (Door none = open(false); Door door = open(true)) {
            System.out.println(door.of(1, 2));
        }

        String word = "a";
        Character letter = 'a';
        Double real = 1.0;
        System.out.println(word.equals(letter) + " " + letter.equals(word) + word.equals(word.charAt(0)) + real.equals(1) + real.equals(1.0));
        if (real.equals(next() + 2)) System.out.println("equal");
        int before = -1;
        calls--;
        System.out.println(word.startsWith("a", before) + " " + word.startsWith("a", next()) + word.startsWith("a", next()) + calls);

        List<String> words = new ArrayList<>(List.of("x"));
        System.out.println(Arrays.toString(words.toArray(new String[3])) + words.toArray(new String[words.size()]).length);
        try {
            throw new IllegalStateException("no");
        } catch (IllegalArgumentException | IllegalStateException e) {
            System.out.println(e.getClass().getName());
        }
    }
}
