import java.io.*;
import java.util.*;

public class Statements {
    enum Day { MON, TUE, SAT }

    static class Overdrawn extends Exception {
        private final String message;
        Overdrawn(String message, int amount) { super(message + amount); this.message = message; }
    }

    static class Door implements AutoCloseable {
        final String name;
        Door(String name) { this.name = name; }
        public void close() { System.out.println("closed " + name); }
    }

    static String kind(Day day) {
        return switch (day) {
            case MON, TUE -> "work";
            case SAT -> { String rest = "rest"; yield rest + "!"; }
        };
    }

    static int withdraw(int amount) throws Overdrawn {
        try {
            if (amount > 5) throw new Overdrawn("too much: ", amount);
            return amount;
        } finally {
            System.out.println("finally");
        }
    }

    static int share(int total, int people) { return total / people; }
    static int depth(int n) { return depth(n + 1) + 1; }

    public static void main(String[] args) {
        outer:
        for (int i = 0, j = 10; ; i++, j--) {
            for (int k = 0; k < 3; k++) {
                if (k == 2) continue outer; // on to the next i
                if (i > j - 6) break outer;
                System.out.print(i + "" + k + " ");
            }
        }
        int n = 0;
        do n++; while (n < 3);
        while (n-- > 0) ;
        assert n == 100 : "never checked";
        for (char c : "abz".toCharArray()) {
            switch (c) {
                case 'a':
                    int shared = 1; // falls through
                case 98:
                    shared = 2;
                    System.out.print(shared);
                    break;
                default:
                    System.out.print("?");
            }
        }
        final int mode = 2;
        switch (mode) {
            case 1 -> System.out.println("one");
            case 2 -> { if (n < 0) break; System.out.println("two"); }
            default -> throw new IllegalStateException();
        }
        double size = switch ("big") { case "small" -> 1; default -> 2.5; };
        int old = switch (n) { case -1: yield 7; default: yield 8; };
        System.out.println(size + kind(Day.SAT) + kind(Day.MON) + old);

        try {
            withdraw(3);
            withdraw(9);
        } catch (Overdrawn e) {
            System.out.println(e.getMessage() + "|" + e.message + (e instanceof Exception));
        }
        int[] few = new int[2];
        String nothing = null;
        for (int step = 0; step < 7; step++) {
            try {
                if (step == 0) share(1, 0);
                if (step == 1) few[2] = 1;
                if (step == 2) System.out.println(nothing.length());
                if (step == 3) Integer.parseInt("x");
                if (step == 4) "abc".charAt(3);
                if (step == 5) few = new int[-step];
                if (step == 6) depth(0);
            } catch (ArithmeticException | NumberFormatException problem) {
                System.out.println(problem);
            } catch (IndexOutOfBoundsException range) {
                System.out.println(range.getClass().getSimpleName());
            } catch (NullPointerException e) {
                System.out.println("null");
            } catch (RuntimeException e) {
                System.out.println(e.getClass().getName());
            } catch (StackOverflowError e) {
                System.out.println("deep");
            }
        }
        try (Door front = new Door("front"); Door back = new Door("back")) {
            throw new IOException(front.name);
        } catch (Exception e) {
            System.out.println(e.getMessage());
        }
        try (Scanner in = new Scanner("3 4.5 rest of line\nnext")) {
            System.out.println(in.nextInt() + in.nextDouble() + in.nextLine() + in.hasNextInt());
        }
    }
}
