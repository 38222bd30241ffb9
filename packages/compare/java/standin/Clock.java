package standin;

/** The virtual clock, in milliseconds, and the count of frames shown. */
public final class Clock {
    private static double now;
    private static int frames;

    private Clock() {}

    public static double now() {
        return now;
    }

    public static void waitUntil(double time) {
        now = Math.max(now, time);
    }

    public static void pause(long milliseconds) {
        Check.that(milliseconds >= 0, "a pause is negative");
        now += milliseconds;
    }

    public static void countFrame() {
        if (++frames >= Settings.FRAMES) Hooks.exit(0);
    }
}
