package harness;

import java.awt.HeadlessException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import standin.Clock;
import standin.Images;
import standin.Loudspeaker;
import standin.Settings;
import standin.SoundFiles;

/** One run of a program, as the settings say. It leaves its output, trace, frames and sound for the tool. */
final class Launcher {
    private static volatile Launcher current;

    private final ThreadGroup threads = new ThreadGroup("main");
    private final Thread main = new Thread(threads, this::runMain, "main");
    /** The threads that have ended the run, or tried to, and will do no more. */
    private final Set<Thread> finished = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean hasEnded = new AtomicBoolean();
    private final CountDownLatch done = new CountDownLatch(1);
    int status;
    String stoppedBy;
    boolean leftSleeper;

    private Launcher() {}

    static Launcher runToEnd() throws IOException, InterruptedException {
        startAfresh();
        Launcher run = current = new Launcher();
        run.main.setContextClassLoader(ProgramLoader.current);
        run.main.start();
        run.done.await();
        return run;
    }

    /** The harness's own classes stay loaded, so each that has state must be here. */
    private static void startAfresh() throws IOException {
        Trace.reset();
        Habits.reset();
        Output.reset();
        Input.open();
        IO.reset();
        ProgramLoader.reset();
        Clock.reset(Events::deliverUntil, () -> endAtLimit("seconds"));
        Events.reset();
        Window.reset();
        Frames.reset();
        FrameCopies.reset();
        Loudspeaker.reset();
        SoundCard.reset();
        Randomness.reset();
        Inexact.reset();
        Observer.reset();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> noteSurvivedError("a thread", error));
        Images.onJpeg = Frames::noteJpeg;
        SoundFiles.onMidi = () -> Trace.noteOnce("midi", "play");
    }

    /** Lets go of the run's files, before another run. */
    void release() throws IOException {
        Output.closeFiles();
        Input.release();
        ProgramLoader.current.close();
    }

    /** Whether any thread of the program's could still do something. */
    boolean leftThreads() {
        return !otherThreads().isEmpty();
    }

    private List<Thread> otherThreads() {
        Thread[] all = new Thread[2 * threads.activeCount() + 8];
        List<Thread> others = new ArrayList<>();
        for (Thread thread : Arrays.copyOf(all, threads.enumerate(all))) {
            if (thread != Thread.currentThread() && !finished.contains(thread) && !thread.getName().startsWith("AWT-")) others.add(thread);
        }
        return others;
    }

    private void runMain() {
        try {
            MainMethod.run(ProgramLoader.current.loadClass(Settings.text("main")), Settings.list("args").toArray(new String[0]));
            waitForThreads();
            Events.deliverTheRest();
            Loudspeaker.waitForAll();
            end("returned", 0, new StackTraceElement[0]);
        } catch (Throwable error) {
            fail(error instanceof ExceptionInInitializerError && error.getCause() != null ? error.getCause() : error);
        }
    }

    private void waitForThreads() throws InterruptedException {
        Thread.interrupted();
        for (Thread thread : otherThreads()) {
            if (thread.isDaemon()) continue;
            thread.join();
            waitForThreads();
            return;
        }
    }

    private void fail(Throwable error) {
        StackTraceElement[] stack = error.getStackTrace();
        error.setStackTrace(Stream.of(stack).filter(frame -> !isHarnessFrame(frame.getClassName())).toArray(StackTraceElement[]::new));
        error.printStackTrace();
        List<String> values = new ArrayList<>(List.of(error.toString()));
        for (Class<?> type = error.getClass(); type != Object.class; type = type.getSuperclass()) values.add(type.getSimpleName());
        boolean isUnable = error instanceof LinkageError || error instanceof HeadlessException
            || error instanceof MainMethod.NoMainException || error instanceof ClassNotFoundException;
        Trace.note("thrown", throwerOf(stack), error.getMessage());
        end(isUnable ? "unable" : "error", 1, stack, values.toArray());
    }

    /** Whose code threw: the `program`'s, the `library`'s, or the `jdk`'s as the program called it. */
    private static String throwerOf(StackTraceElement[] stack) {
        for (int i = 0; i < stack.length; i++) {
            if (ProgramLoader.isProgramClass(stack[i].getClassName())) return i == 0 ? "program" : "jdk";
            if (stack[i].getModuleName() == null) break;
        }
        return "library";
    }

    /** An error that the program outlives. The port's would only be printed, so the two cannot be compared. */
    static void noteSurvivedError(String where, Throwable error) {
        error.printStackTrace();
        Trace.noteOnce("unseen", where + " of the original failed, with " + error.getClass().getSimpleName());
    }

    private static boolean isHarnessFrame(String className) {
        return className.equals("java.lang.Thread") || Stream.of("harness.", "jdk.internal.reflect.", "java.lang.reflect.").anyMatch(className::startsWith);
    }

    /** Takes the place of System.exit. A process's status is one byte, except on Windows. */
    static void exit(int status) {
        current.endHere("exit", java.io.File.separatorChar == '/' ? status & 255 : status, null);
    }

    /** Ends a program that has reached the `frames` or `seconds` that it was given. */
    static void endAtLimit(String limit) {
        current.endHere("limit", 0, null, limit);
    }

    /** Ends a runaway from its own thread. The limit is `time` or `output`. */
    static void stop(String limit) {
        current.endHere("stopped", 1, limit);
    }

    /** Keeps what a runaway has done so far. It is still running. */
    static void abandon() {
        Launcher run = current;
        if (run != null) run.end("stopped", 1, run.main.getStackTrace());
    }

    /** The thread sleeps for good. Unwinding it would run `finally` blocks, which a real exit does not. */
    private void endHere(String how, int status, String limit, Object... values) {
        leftSleeper = true;
        if (!hasEnded.get()) stoppedBy = limit;
        end(how, status, new Throwable().getStackTrace(), values);
        while (true) {
            Thread.interrupted();
            LockSupport.park();
        }
    }

    private void end(String how, int status, StackTraceElement[] stack, Object... values) {
        finished.add(Thread.currentThread());
        if (hasEnded.getAndSet(true)) return;
        this.status = status;
        try {
            Trace.end(how, stack, values);
            Observer.report();
            if (!how.equals("stopped")) keepPictureAndSound();
        } finally {
            Trace.close();
            Output.stopBuffering();
            done.countDown();
        }
    }

    private static void keepPictureAndSound() {
        try {
            Calls.runAs(true, Frames::keepLast);
            Loudspeaker.saveTo(Settings.result("sound.wav"));
        } catch (RuntimeException | Error error) {
            Trace.note("unseen", "Java's last picture and sound could not be saved (" + error + ")");
        }
    }
}
