// Sawtooth: prints a zigzag of asterisks with teeth of a given width.
//
//   java Sawtooth 4 2

public class Sawtooth {
    static final String USAGE = "Usage: Sawtooth <width> <teeth>, where both are whole numbers, 0 or more";

    /** Explains what went wrong and ends the program. */
    static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }

    /** The whole number that the text spells, or -1 if it is not one. */
    static int parseCount(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    /** Prints a line with one asterisk, in the given column. */
    static void printStar(int column) {
        StdOut.print(" ".repeat(column));
        StdOut.println("*");
    }

    /** Prints one tooth: out to its point, and back to just before the left edge. */
    static void printTooth(int width) {
        for (int column = 0; column < width; column++) printStar(column);
        for (int column = width - 2; column > 0; column--) printStar(column);
    }

    /** Prints all the teeth. Neighbours share the asterisk between them. */
    static void printSawtooth(int width, int teeth) {
        if (width == 0 || teeth == 0) return;
        for (int tooth = 0; tooth < teeth; tooth++) printTooth(width);
        // A tooth of width 1 never leaves the left edge, so it need not come back.
        if (width > 1) printStar(0);
    }

    public static void main(String[] args) {
        if (args.length != 2) fail(USAGE);
        int width = parseCount(args[0]);
        int teeth = parseCount(args[1]);
        if (width < 0 || teeth < 0) fail(USAGE);
        printSawtooth(width, teeth);
    }
}
