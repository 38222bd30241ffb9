package zoo;

import zoo.keep.*;

public class Feed {
    public static class Bowl { public int size = 2; }

    public static int portion(int weight) { return weight / 2 + Tally.total; }
}
