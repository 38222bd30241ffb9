package harness;

import java.util.function.Supplier;
import standin.Settings;

/** For code that another tool has added to a program, to measure it or to bound it. */
public final class Observer {
    private static volatile Supplier<String> findings;

    private Observer() {}

    static void reset() {
        findings = null;
    }

    /** The text that the tool gave as the option `observe`, or null. */
    public static String setting() {
        return Settings.text("observe");
    }

    /** Has a text fetched however the run ends, and given to the tool as the run's `observed`. */
    public static void atEnd(Supplier<String> supplier) {
        findings = supplier;
    }

    /** Ends the run at once, as if its time had run out. Unlike that, it spares the JVM for the next run. */
    public static void stop() {
        Launcher.stop("time");
    }

    static void report() {
        if (findings != null) Trace.note("observed", String.valueOf(findings.get()));
    }
}
