package harness;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.instrument.Instrumentation;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import standin.Settings;

/**
 * Runs program after program in one JVM, each on freshly loaded classes, since starting a JVM costs far more than most
 * runs. The tool sends the line `run` or `stop`, and gets a line of JSON for each run: see src/sides/server.ts.
 */
public final class Server {
    /** From the working folder, since Windows garbles a command line that is not ASCII. */
    private static final Path COPY = Path.of("../../../.."), RESULTS = COPY.resolve("../results");
    /** A run that exits leaves its thread asleep, with all that it holds. */
    private static final int MOST_SLEEPERS = 200;
    private static final long MOST_BYTES_KEPT = 256L << 20;
    private static final Semaphore REQUESTS = new Semaphore(0);
    private static final PrintStream ANSWERS = System.out;
    private static Instrumentation jvm;
    private static Thread server, listener;
    private static int sleepers;

    private Server() {}

    public static void agentmain(String options, Instrumentation instrumentation) {
        jvm = instrumentation;
    }

    public static void main(String[] args) throws Exception {
        JdkHooks hooks = new JdkHooks();
        Guard.addHooks(hooks, COPY, RESULTS);
        hooks.add(Runtime.class, "exit|halt", (runtime, arguments) -> {
            if (Thread.currentThread() != server && Thread.currentThread() != listener) Launcher.exit((int) arguments[0]);
        });
        server = Thread.currentThread();
        BufferedReader commands = new BufferedReader(new InputStreamReader(System.in));
        listener = new Thread(() -> listen(commands));
        listener.setDaemon(true);
        listener.start();
        hooks.install(jvm);
        ANSWERS.println("{}");
        while (true) {
            REQUESTS.acquire();
            serve();
        }
    }

    /** Nothing but the end of the JVM can stop a thread in mid-loop. If the tool dies, so do we. */
    private static void listen(BufferedReader commands) {
        try {
            while ("run".equals(commands.readLine())) REQUESTS.release();
            Launcher.abandon();
        } catch (IOException toolIsGone) {
            // There is no one to tell.
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    private static void serve() throws IOException, InterruptedException {
        Settings.load(RESULTS.resolve("settings").toString());
        Guard.hasWritten = false;
        Launcher run = Launcher.runToEnd();
        if (run.leftSleeper) sleepers++;
        boolean isLast = Habits.changesJvm || run.leftThreads() || sleepers > MOST_SLEEPERS || Calls.isNearlyFull() || holdsTooMuch();
        ANSWERS.println("{\"status\":" + run.status + ",\"stoppedBy\":" + Json.of(run.stoppedBy)
            + ",\"hasWritten\":" + (Guard.hasWritten || isLast) + ",\"isLast\":" + isLast + "}");
        // The program's own shutdown hooks run now.
        if (isLast) System.exit(0);
        run.release();
    }

    private static boolean holdsTooMuch() {
        Runtime runtime = Runtime.getRuntime();
        if (runtime.totalMemory() - runtime.freeMemory() > MOST_BYTES_KEPT) System.gc();
        return runtime.totalMemory() - runtime.freeMemory() > MOST_BYTES_KEPT;
    }
}
