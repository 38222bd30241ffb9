// Zombie: cross nine shrinking grids to the mall without being eaten.
// You are !, the zombie is * and the mall is #. Move by typing n, s, e or w.
//
//   java Zombie

public class Zombie {
    static final int FIRST_SIZE = 10;
    static final int LEVELS = 9;
    static final String[] DIRECTIONS = {"n", "s", "e", "w"};

    // Cells are numbered row by row: 0 is the upper left, and size * size - 1 is the lower right.
    static final int START = 0;

    /** Explains what went wrong and ends the program. */
    static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }

    /** The cell of the mall. */
    static int mall(int size) {
        return size * size - 1;
    }

    /** The cell one step away, or the same cell if the direction is unknown or leads off the grid. */
    static int step(int cell, String direction, int size) {
        int row = cell / size;
        int column = cell % size;
        if (direction.equals("n") && row > 0) return cell - size;
        if (direction.equals("s") && row < size - 1) return cell + size;
        if (direction.equals("e") && column < size - 1) return cell + 1;
        if (direction.equals("w") && column > 0) return cell - 1;
        return cell;
    }

    /** Where the zombie goes: a random neighbouring cell, but never the mall. */
    static int shamble(int zombie, int size) {
        int next = zombie;
        while (next == zombie || next == mall(size)) {
            next = step(zombie, DIRECTIONS[StdRandom.uniformInt(DIRECTIONS.length)], size);
        }
        return next;
    }

    /** The character that shows what is in a cell. */
    static char symbol(int cell, int player, int zombie, int size) {
        if (cell == zombie) return '*';
        if (cell == player) return '!';
        if (cell == mall(size)) return '#';
        return '.';
    }

    /** Prints the grid, one row to a line. */
    static void printGrid(int player, int zombie, int size) {
        for (int row = 0; row < size; row++) {
            String line = "";
            for (int column = 0; column < size; column++) {
                line += symbol(row * size + column, player, zombie, size);
            }
            StdOut.println(line);
        }
    }

    /** Asks for one move. */
    static String readMove() {
        StdOut.print("Your move (n, s, e, w)? ");
        if (StdIn.isEmpty()) fail("The input ended before the game did.");
        String move = StdIn.readString();
        StdOut.println();
        return move;
    }

    /** Plays one level, and returns whether the player reached the mall. */
    static boolean playLevel(int size) {
        int player = START;
        int zombie = StdRandom.uniformInt(START + 1, mall(size));
        printGrid(player, zombie, size);
        while (player != mall(size) && player != zombie) {
            int next = step(player, readMove(), size);
            if (next == player) StdOut.println("You stumble and lose your turn.");
            player = next;
            boolean walkedIn = player == zombie;
            if (player != mall(size) && !walkedIn) zombie = shamble(zombie, size);
            printGrid(player, zombie, size);
            if (walkedIn) StdOut.println("You walked into the zombie and were eaten.");
            else if (player == zombie) StdOut.println("The zombie caught you, and you were eaten.");
        }
        return player == mall(size);
    }

    /** Plays level after level, and returns whether the player survived them all. */
    static boolean playGame() {
        for (int level = 1; level <= LEVELS; level++) {
            StdOut.println("Level " + level + " of " + LEVELS);
            if (!playLevel(FIRST_SIZE + 1 - level)) return false;
            StdOut.println("You reached the mall!");
        }
        return true;
    }

    public static void main(String[] args) {
        if (args.length != 0) fail("Usage: Zombie, with no arguments");
        StdOut.println("You are ! and the zombie is *. Reach the mall, which is #, without being eaten.");
        StdOut.println(playGame() ? "You survived the apocalypse. You win!" : "Game over.");
    }
}
