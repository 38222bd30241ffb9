// Adventure: the lighthouse has gone dark, and a ship is coming. Find your way up to the lamp.
//
//   java Adventure

import java.util.Arrays;
import java.util.HashMap;

public class Adventure {
    static final String START = "Boathouse";
    static final String END = "Lamp Room";

    // Each place has its description first, and then the places that you can go to from it.
    static final HashMap<String, String[]> places = new HashMap<>();

    /** Fills in the map of the island. */
    static void buildWorld() {
        places.put("Boathouse", new String[] {
            "Rain drums on the roof, and the lighthouse above you is dark.",
            "Garden",
            "Sea Cave",
        });
        places.put("Garden", new String[] {
            "The cabbages lie flat in the gale, and a door bangs ahead.",
            "Boathouse",
            "Kitchen",
            "Chapel",
        });
        places.put("Chapel", new String[] {
            "Someone has chalked a line on the wall: the stairs are behind the books.",
            "Garden",
        });
        places.put("Sea Cave", new String[] {
            "The tide tugs at your boots, and a rusty ladder leads up.",
            "Boathouse",
            "Cellar",
        });
        places.put("Cellar", new String[] {"Cans of lamp oil line the shelves, and one is missing.", "Sea Cave", "Kitchen"});
        places.put("Kitchen", new String[] {
            "The tea is still warm, but the keeper is nowhere to be seen.",
            "Garden",
            "Cellar",
            "Library",
        });
        places.put("Library", new String[] {"A cold draught blows from behind the atlases.", "Kitchen", "Spiral Stairs"});
        places.put("Spiral Stairs", new String[] {"Far out at sea, a ship sounds its horn.", "Library", "Balcony", "Lamp Room"});
        places.put("Balcony", new String[] {
            "Lightning shows you the ship, heading straight for the rocks.",
            "Spiral Stairs",
            "Lamp Room",
        });
        places.put("Lamp Room", new String[] {
            "You wake the keeper, the great lamp blazes, and the ship turns away.",
            "Spiral Stairs",
            "Balcony",
        });
    }

    /** Explains what went wrong and ends the program. */
    static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }

    /** What the map holds for a place. */
    static String[] entry(String place) {
        return places.get(place);
    }

    /** A sentence or two that tell the player where they are. */
    static String describe(String place) {
        return "You are in the " + place + ". " + entry(place)[0];
    }

    /** Asks for a place, and tidies the spaces in the answer. */
    static String readAnswer() {
        StdOut.print("Input: ");
        if (!StdIn.hasNextLine()) fail("The input ended before the story did.");
        String answer = StdIn.readLine();
        return answer.replaceAll("(?U)\\s+", " ").trim();
    }

    /** Asks where to go, and returns that place, or the same place if the answer is not an option. */
    static String chooseNext(String place) {
        String[] options = Arrays.copyOfRange(entry(place), 1, entry(place).length);
        StdOut.println(describe(place) + " Where would you like to go?");
        StdOut.println("Options: " + Arrays.toString(options));
        String answer = readAnswer();
        StdOut.println();
        for (String option : options) {
            if (option.toLowerCase().equals(answer.toLowerCase())) return option;
        }
        StdOut.println("You cannot go there from here.");
        return place;
    }

    /** Tells the story from its start to its end. */
    static void play() {
        String place = START;
        while (!place.equals(END)) place = chooseNext(place);
        StdOut.println(describe(END));
        StdOut.println("The end.");
    }

    public static void main(String[] args) {
        if (args.length != 0) fail("Usage: Adventure, with no arguments");
        buildWorld();
        play();
    }
}
