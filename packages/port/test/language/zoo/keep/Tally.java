package zoo.keep;

public class Tally {
    public static int total;

    public static void bump() { total++; }
}
