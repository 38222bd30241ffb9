package standin;

import edu.princeton.cs.algs4.StdRandom;
import java.util.function.DoubleSupplier;

/** Takes the place of static methods with the same names and types: see ProgramLoader. */
public final class Hooks {
    static DoubleSupplier generator = StdRandom::uniformDouble;

    private Hooks() {}

    public static double random() {
        return generator.getAsDouble();
    }

    public static void exit(int status) {
        Launcher.end("exit", new Throwable(), status);
    }

    public static void sleep(long milliseconds) {
        Trace.call("Thread.sleep", milliseconds);
        Clock.pause(milliseconds);
    }

    public static long currentTimeMillis() {
        return (long) Clock.now();
    }

    public static void show() {
        CourseLibrary.show();
        Clock.countFrame();
    }

    public static void show(int milliseconds) {
        CourseLibrary.show(milliseconds);
        Clock.countFrame();
    }
}
