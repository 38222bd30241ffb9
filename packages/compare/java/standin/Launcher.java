package standin;

import java.awt.HeadlessException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Runs the program whose class is named first, and leaves its trace, picture and sound for the tool. */
public final class Launcher {
    private static volatile boolean running = true;

    private Launcher() {}

    public static void main(String[] args) throws IOException {
        Trace.open();
        System.setOut(new PrintStream(new TracedOutput(), true, StandardCharsets.UTF_8));
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> finish(main)));
        // If the tool dies, perhaps by Ctrl-C, a runaway must not go on.
        ProcessHandle.current().parent().ifPresent(tool -> tool.onExit().thenRun(() -> Runtime.getRuntime().halt(1)));
        try {
            run(args[0], Arrays.copyOfRange(args, 1, args.length));
            running = false;
            Loudspeaker.waitForBackground();
        } catch (InvocationTargetException wrapper) {
            fail(wrapper.getCause());
        } catch (ReflectiveOperationException | LinkageError error) {
            fail(error);
        }
    }

    private static void run(String className, String[] args) throws IOException, ReflectiveOperationException {
        ProgramLoader loader = new ProgramLoader();
        Thread.currentThread().setContextClassLoader(loader);
        if (CourseLibrary.IN_USE) CourseLibrary.seed();
        Class<?> program = loader.loadClass(className);
        Method main = program.getMethod("main", String[].class);
        if (!Modifier.isStatic(main.getModifiers())) throw new NoSuchMethodException(className + ".main is not static");
        main.setAccessible(true);
        main.invoke(null, (Object) args);
    }

    private static void fail(Throwable thrown) {
        Throwable error = thrown instanceof ExceptionInInitializerError ? thrown.getCause() : thrown;
        boolean unable = error instanceof LinkageError || error instanceof HeadlessException
            || error instanceof NoSuchMethodException || error instanceof ClassNotFoundException;
        error.printStackTrace();
        end(unable ? "unable" : "error", error, 1);
    }

    static void end(String how, Throwable where, int status) {
        running = false;
        Trace.end(how, where.getStackTrace(), how.equals("exit") ? "" : where.toString());
        System.exit(status);
    }

    private static void finish(Thread main) {
        if (running) Trace.end("stopped", main.getStackTrace(), "");
        try {
            Trace.close();
            Screen.saveTo(Settings.result("picture.png"));
            Loudspeaker.saveTo(Settings.result("sound.wav"));
        } catch (IOException error) {
            error.printStackTrace();
        }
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
            Trace.record("print", "", length);
            super.write(bytes, offset, length);
        }
    }
}
