package harness;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import standin.Check;
import standin.Clock;

/** Where each watched call of the library arrives, to be traced and then run. */
public final class Calls {
    private static final List<LibraryMethod> METHODS = new CopyOnWriteArrayList<>();
    private static final ThreadLocal<Caller> CALLER = ThreadLocal.withInitial(Caller::new);

    /** What one thread is doing. */
    private static final class Caller {
        boolean isInLibrary;
        /** The wait of the call under way, which takes the place of the library's own sleep. */
        Runnable wait;
    }

    private Calls() {}

    /** Whether a method gets a wrapper: it is traced, or the harness has to answer for it. */
    static boolean isWatched(String owner, String name) {
        return LibraryMethod.roleOf(owner, name) != null || Canvases.isIntercepted(owner, name) || Randomness.isIntercepted(owner, name)
            || SoundCard.isIntercepted(owner, name) || name.equals("isVisible") || name.equals("elapsedTime");
    }

    static synchronized int register(LibraryMethod method) {
        METHODS.add(method);
        return METHODS.size() - 1;
    }

    /** A wrapper's id has to fit in a short. */
    static boolean isNearlyFull() {
        return METHODS.size() > Short.MAX_VALUE / 2;
    }

    /** Called by the code that Wrappers writes. */
    public static Object call(int id, Object target, Object[] arguments) {
        LibraryMethod method = METHODS.get(id);
        Caller caller = CALLER.get();
        if (caller.isInLibrary) {
            if (method.owner.equals("StdDraw")) Window.of(method, target).follow(method.name, arguments);
            return method.invoke(target, arguments);
        }
        trace(method, target, arguments);
        caller.isInLibrary = true;
        caller.wait = waitOf(method, target, arguments);
        try {
            Object result = run(method, target, arguments);
            if (caller.wait != null) {
                // In a jar of September 2016, pause returns at once.
                Trace.noteOnce("patched", "the library's " + method.name + " does not wait, and was made to");
                sleep(0);
            }
            return result;
        } finally {
            caller.isInLibrary = false;
            caller.wait = null;
        }
    }

    /** The frame of a `show(milliseconds)` is looked at before its wait, in which listeners may draw. */
    private static Runnable waitOf(LibraryMethod method, Object target, Object[] arguments) {
        boolean isShow = method.name.equals("show");
        if (!isShow && !method.name.equals("pause")) return null;
        if (arguments.length != 1 || !(arguments[0] instanceof Integer milliseconds)) return null;
        return () -> {
            if (isShow) Frames.afterShow(Window.of(method, target));
            Clock.pause(milliseconds);
        };
    }

    private static void trace(LibraryMethod method, Object target, Object[] arguments) {
        if (method.role == null) return;
        if (method.role.equals("random")) {
            Trace.random(Randomness.isSeededByProgram());
            return;
        }
        boolean isSample = method.name.equals("play") && arguments.length > 0 && arguments[0] instanceof Double;
        String receiver = method.owner.equals("Draw") ? "Draw#" + Window.of(method, target).numberInTrace() : method.owner;
        Trace.call(isSample || method.role.equals("pixel"), receiver, method.name, arguments);
        if (method.name.equals("pause")) Frames.beforePause();
    }

    private static Object run(LibraryMethod method, Object target, Object[] arguments) {
        // The port has no window either.
        if (method.name.equals("isVisible")) return false;
        return switch (method.owner) {
            case "StdRandom" -> Randomness.run(method, arguments);
            case "StdDraw", "Draw" -> {
                FrameCopies.before(method.name);
                yield Canvases.run(method, target, arguments);
            }
            case "Picture", "GrayscalePicture", "StdPicture" -> Frames.runOnPicture(method, target, arguments);
            case "StdAudio", "StdAudioStereo" -> SoundCard.run(method, arguments);
            case "Stopwatch" -> {
                Clock.noteReading();
                yield method.invoke(target, arguments);
            }
            default -> method.invoke(target, arguments);
        };
    }

    /** Runs work as the library's own, which is not traced, or as the program's, as a listener's is. */
    static void runAs(boolean isInLibrary, Runnable work) {
        Caller caller = CALLER.get();
        boolean before = caller.isInLibrary;
        caller.isInLibrary = isInLibrary;
        try {
            work.run();
        } finally {
            caller.isInLibrary = before;
        }
    }

    /** Takes the place of System.currentTimeMillis. */
    public static long currentTimeMillis() {
        Clock.noteReading();
        return Clock.currentTimeMillis();
    }

    /** Takes the place of System.nanoTime. */
    public static long nanoTime() {
        Clock.noteReading();
        return Math.round(Clock.now() * 1e6);
    }

    /** Takes the place of TimeUnit.sleep. */
    public static void sleep(TimeUnit unit, long count) {
        if (count > 0) sleep(unit.toMillis(count));
    }

    /** Takes the place of Thread.sleep. */
    public static void sleep(long milliseconds) {
        Caller caller = CALLER.get();
        if (caller.isInLibrary) {
            Check.that(milliseconds >= 0, "a pause is negative");
            Runnable wait = caller.wait;
            caller.wait = null;
            if (wait != null) wait.run();
            return;
        }
        Trace.call(false, "Thread", "sleep", milliseconds);
        Frames.beforePause();
        Clock.pause(milliseconds);
    }
}
