package standin;

/** The traits of the edition, which the tool takes from the TypeScript library's table. */
public final class Edition {
    private Edition() {}

    public static boolean has(String trait) {
        return Boolean.parseBoolean(valueOf(trait));
    }

    public static double number(String trait) {
        return Double.parseDouble(valueOf(trait));
    }

    private static String valueOf(String trait) {
        String value = Settings.text("edition." + trait);
        if (value == null) throw new LinkageError("the edition has no trait " + trait);
        return value;
    }
}
