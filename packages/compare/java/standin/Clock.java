package standin;

import java.util.function.DoubleConsumer;

/** The virtual clock, in milliseconds. */
public final class Clock {
    private static final long EPOCH = 1_700_000_000_000L;
    /** A program that reads the time this often without a wait is spinning until it changes. */
    private static final int BUSY_WAIT_READINGS = 100;
    private static double limit = Double.POSITIVE_INFINITY;
    private static DoubleConsumer whileWaiting = time -> {};
    private static Runnable atLimit;
    private static volatile double now;
    private static double lastRead = -1;
    private static long readings;

    private Clock() {}

    /** Starts at 0. Takes the work to do during each wait until a time, and the way to end when the program's time is up. */
    public static void reset(DoubleConsumer work, Runnable end) {
        limit = Double.parseDouble(Settings.text("milliseconds", "Infinity"));
        now = readings = 0;
        lastRead = -1;
        whileWaiting = work;
        atLimit = end;
    }

    public static double now() {
        return now;
    }

    /** Takes the place of System.currentTimeMillis, in the library. */
    public static long currentTimeMillis() {
        return EPOCH + (long) now;
    }

    /** Call before the program reads the time. */
    public static void noteReading() {
        readings = now == lastRead ? readings + 1 : 1;
        if (readings > BUSY_WAIT_READINGS) pause(1);
        lastRead = now;
    }

    public static void pause(long milliseconds) {
        Check.that(milliseconds >= 0, "a pause is negative");
        waitUntil(now + milliseconds);
    }

    public static void waitUntil(double time) {
        whileWaiting.accept(time);
        advanceTo(time);
    }

    public static void advanceTo(double time) {
        now = Math.max(now, Math.min(time, limit));
        if (time > limit) atLimit.run();
    }
}
