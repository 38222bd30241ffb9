package harness;

import java.awt.HeadlessException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import standin.Clock;
import standin.Images;
import standin.Loudspeaker;
import standin.Settings;
import standin.SoundFiles;

/** Runs a program as a file of settings says, and leaves its trace, frames and sound for the tool. */
public final class Launcher {
    private static final long WATCH_INTERVAL_NS = 100_000_000;
    private static final AtomicBoolean HAS_ENDED = new AtomicBoolean();

    private Launcher() {}

    public static void main(String[] args) throws IOException {
        Settings.load(args[0]);
        Trace.open();
        Thread main = Thread.currentThread();
        watch(main);
        // The program may leave by a way that is not patched, such as Runtime.exit.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> finish("exit", main.getStackTrace())));
        System.setOut(new PrintStream(new TracedOutput(), true, StandardCharsets.UTF_8));
        main.setContextClassLoader(ProgramLoader.INSTANCE);
        Clock.supervise(Events::deliverUntil, () -> endAtLimit("seconds"));
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> noteSurvivedError("a thread", error));
        Images.onJpeg = Frames::noteJpeg;
        SoundFiles.onMidi = () -> Trace.noteOnce("midi", "play");
        try {
            MainMethod.run(ProgramLoader.INSTANCE.loadClass(Settings.text("main")), Settings.list("args").toArray(new String[0]));
            waitForThreads();
            Events.deliverTheRest();
            Loudspeaker.waitForAll();
            end("returned", 0, new StackTraceElement[0]);
        } catch (Throwable error) {
            fail(error instanceof ExceptionInInitializerError && error.getCause() != null ? error.getCause() : error);
        }
    }

    /** The tool asks for a stop with a file, since Windows has no signal that can be caught. If the tool dies, so do we. */
    private static void watch(Thread main) {
        Thread watchdog = new Thread(() -> {
            LockSupport.parkNanos(WATCH_INTERVAL_NS);
            ProcessHandle tool = ProcessHandle.current().parent().orElse(ProcessHandle.current());
            while (tool.isAlive() && !Settings.result("stop").exists()) LockSupport.parkNanos(WATCH_INTERVAL_NS);
            if (!HAS_ENDED.getAndSet(true)) Trace.end("stopped", main.getStackTrace());
            Trace.close();
            Runtime.getRuntime().halt(1);
        });
        watchdog.setDaemon(true);
        watchdog.start();
    }

    private static void waitForThreads() throws InterruptedException {
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.isDaemon() || thread == Thread.currentThread() || thread.getName().startsWith("AWT-")) continue;
            thread.join();
            waitForThreads();
            return;
        }
    }

    private static void fail(Throwable error) {
        StackTraceElement[] stack = error.getStackTrace();
        error.setStackTrace(Stream.of(stack).filter(frame -> !isHarnessFrame(frame.getClassName())).toArray(StackTraceElement[]::new));
        error.printStackTrace();
        List<String> values = new ArrayList<>(List.of(error.toString()));
        for (Class<?> type = error.getClass(); type != Object.class; type = type.getSuperclass()) values.add(type.getSimpleName());
        boolean isUnable = error instanceof LinkageError || error instanceof HeadlessException
            || error instanceof MainMethod.NoMainException || error instanceof ClassNotFoundException;
        end(isUnable ? "unable" : "error", 1, stack, values.toArray());
    }

    /** An error that the program outlives. The port's would only be printed, so the two cannot be compared. */
    static void noteSurvivedError(String where, Throwable error) {
        error.printStackTrace();
        Trace.noteOnce("unseen", where + " of the original failed, with " + error.getClass().getSimpleName());
    }

    private static boolean isHarnessFrame(String className) {
        return Stream.of("harness.", "jdk.internal.reflect.", "java.lang.reflect.").anyMatch(className::startsWith);
    }

    /** Takes the place of System.exit. */
    public static void exit(int status) {
        end("exit", status, new Throwable().getStackTrace());
    }

    /** Ends a program that has reached the `frames` or `seconds` that it was given. */
    static void endAtLimit(String limit) {
        end("limit", 0, new Throwable().getStackTrace(), limit);
    }

    private static void end(String how, int status, StackTraceElement[] stack, Object... values) {
        finish(how, stack, values);
        System.exit(status);
    }

    private static void finish(String how, StackTraceElement[] stack, Object... values) {
        if (HAS_ENDED.getAndSet(true)) return;
        Trace.end(how, stack, values);
        try {
            Calls.runAs(true, Frames::keepLast);
            Loudspeaker.saveTo(Settings.result("sound.wav"));
        } catch (RuntimeException | Error error) {
            Trace.note("unseen", "Java's last picture and sound could not be saved (" + error + ")");
        }
        Trace.close();
    }

    /** Standard output, noting which line wrote which bytes. */
    private static final class TracedOutput extends FileOutputStream {
        TracedOutput() {
            super(FileDescriptor.out);
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            Trace.print(length);
            super.write(bytes, offset, length);
        }
    }
}
