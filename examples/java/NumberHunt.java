// NumberHunt: guess a number from 1 to 100, with hints about how close you are.
//
//   java NumberHunt       hunts a random number
//   java NumberHunt 42    hunts 42

import java.util.InputMismatchException;

public class NumberHunt {
    static final int LOWEST = 1;
    static final int HIGHEST = 100;
    static final String USAGE = "Usage: NumberHunt [target], where target is a whole number from 1 to 100";

    /** Explains what went wrong and ends the program. */
    static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }

    /** Whether a number is one that could be the target. */
    static boolean inRange(int number) {
        return number >= LOWEST && number <= HIGHEST;
    }

    /** The target given on the command line, or else a random one. It is out of range if the argument is not a number. */
    static int chooseTarget(String[] args) {
        if (args.length == 0) return StdRandom.uniformInt(LOWEST, HIGHEST + 1);
        try {
            return Integer.parseInt(args[0]);
        } catch (NumberFormatException e) {
            return LOWEST - 1;
        }
    }

    /** Asks for one guess. */
    static int readGuess() {
        StdOut.print("Guess a number between " + LOWEST + "-" + HIGHEST + "? ");
        if (StdIn.isEmpty()) fail("The input ended before the number was found.");
        int guess = 0;
        try {
            guess = StdIn.readInt();
        } catch (InputMismatchException e) {
            fail("That guess is not a whole number.");
        }
        return guess;
    }

    /** What to tell the player about a guess. */
    static String hint(int guess, int target) {
        if (!inRange(guess)) return "Invalid input!";
        int distance = Math.abs(guess - target);
        if (distance == 0) return "You nailed it!";
        if (distance == 1) return "On fire.";
        if (distance <= 5) return "Hot.";
        if (distance <= 10) return "Getting warmer.";
        if (distance <= 19) return "Cold.";
        return "Ice cold.";
    }

    /** Takes guesses until one is right. Invalid guesses count too. */
    static void hunt(int target) {
        int guesses = 0;
        int guess;
        do {
            guess = readGuess();
            guesses++;
            StdOut.println(hint(guess, target));
        } while (guess != target);
        StdOut.println("It took you " + guesses + " guesses.");
    }

    public static void main(String[] args) {
        if (args.length > 1) fail(USAGE);
        int target = chooseTarget(args);
        if (!inRange(target)) fail(USAGE);
        hunt(target);
    }
}
