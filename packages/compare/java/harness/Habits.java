package harness;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** What follows from the members of the JDK that a program's class names, as `java/util/Date.<init>()V`. */
final class Habits {
    private interface Consequence {
        void follow() throws IOException;
    }

    private static final Map<Pattern, Consequence> RULES = new LinkedHashMap<>();
    private static final Map<String, List<Consequence>> KNOWN = new ConcurrentHashMap<>();
    /** Whether the program may do what would outlast its run, or what happens only as the JVM ends. */
    static volatile boolean changesJvm;

    static {
        rule("\\.(addShutdownHook|deleteOnExit|setDefault|setPropert(y|ies)|clearProperty|getProperties|setSecurityManager|loadLibrary)\\("
            + "|^javax/swing/|^java/util/(logging|prefs|concurrent/(ForkJoin|CompletableFuture))|\\.(parallel|startVirtualThread|ofVirtual)",
            () -> changesJvm = true);
        rule("^java/io/.*\\.(ready|available|skip|mark|read\\(\\[|read(All|N)Bytes|readFully|transferTo)|Binary(Std)?(In|Out)\\.", Input::stopSplitting);
        rule("^java/io/(PrintWriter|BufferedWriter|BufferedOutputStream|OutputStreamWriter)\\.", () -> Trace.noteOnce("buffers", ""));
        rule("^java/io/FileDescriptor\\.", () -> {
            Output.stopBuffering();
            Input.stopSplitting();
            Input.openDescriptor();
        });
        rule("^java/lang/StrictMath\\.(a?(sin|cos|tan)|exp|log|pow|cbrt|hypot)|\\.nextGaussian", Inexact::note);
        rule("^java/security/SecureRandom\\.", () -> Trace.noteOnce("chance", "SecureRandom"));
        rule("^java/util/SplittableRandom\\.<init>\\(\\)", () -> Trace.noteOnce("chance", "SplittableRandom"));
        mayVary("^java/time/\\w+\\.now|^java/util/(Date\\.<init>\\(\\)|\\w*Calendar\\.(getInstance|<init>\\(\\)))", "reads the date or the time of day");
        mayVary("StopwatchCPU\\.|^java/lang/(management/|Runtime\\.\\w+Memory)", "measures the processor or the memory");
        mayVary("Thread\\.(<init>|start)|^java/util/concurrent/Executor|\\.parallel", "runs several threads");
        mayVary("\\.identityHashCode|^java/lang/Object\\.hashCode", "uses a hash code that Java makes up for each object");
        mayVary("^java/util/(Set|Map)\\.(of|copyOf)", "uses Set.of or Map.of, whose order is new in each JVM");
    }

    private Habits() {}

    private static void rule(String members, Consequence consequence) {
        RULES.put(Pattern.compile(members), consequence);
    }

    private static void mayVary(String members, String cause) {
        rule(members, () -> Trace.noteOnce("varies", cause));
    }

    static void reset() {
        changesJvm = false;
    }

    static void note(ClassFile file) throws IOException {
        for (String member : file.members()) {
            for (Consequence consequence : KNOWN.computeIfAbsent(member, Habits::consequencesOf)) consequence.follow();
        }
    }

    private static List<Consequence> consequencesOf(String member) {
        List<Consequence> consequences = new ArrayList<>();
        for (var rule : RULES.entrySet()) if (rule.getKey().matcher(member).find()) consequences.add(rule.getValue());
        return consequences;
    }
}
