// Gambler: how many double-or-nothing bets does it take to pay off a debt?
//
//   java Gambler 1000 100

public class Gambler {
    static final String USAGE = "Usage: Gambler <debt> <cash>, where both are amounts above 0";

    /** Explains what went wrong and ends the program. */
    static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }

    /** The amount that the text spells, or 0 if it is not a finite number. */
    static double parseAmount(String text) {
        try {
            double amount = Double.parseDouble(text);
            return Double.isFinite(amount) ? amount : 0;
        } catch (NumberFormatException e) {
            return 0;
        }
    }

    /** Bets everything, and wins, until the cash covers the debt. */
    static void gamble(double debt, double cash) {
        int bets = 0;
        double total = cash;
        while (total < debt) {
            total *= 2;
            bets++;
            StdOut.println("After " + bets + " bet(s), total: " + total);
        }
        StdOut.println("Number of bets: " + bets);
        StdOut.println("Final amount: " + total);
    }

    public static void main(String[] args) {
        if (args.length != 2) fail(USAGE);
        double debt = parseAmount(args[0]);
        double cash = parseAmount(args[1]);
        if (debt <= 0 || cash <= 0) fail(USAGE);
        gamble(debt, cash);
    }
}
