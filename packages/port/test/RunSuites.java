import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.*;
import org.junit.platform.launcher.core.*;

/** Runs classes of tests under the real JUnit, and prints each test's class, name and outcome. */
public class RunSuites implements TestExecutionListener {
    private static String suite;
    private String method;

    public static void main(String[] args) {
        for (String name : args) {
            suite = name;
            var request = LauncherDiscoveryRequestBuilder.request().selectors(DiscoverySelectors.selectClass(name));
            LauncherFactory.create().execute(request.build(), new RunSuites());
        }
        // A test that ran out of time is still looping.
        System.exit(0);
    }

    @Override public void executionStarted(TestIdentifier test) {
        if (test.isContainer()) method = test.getDisplayName();
    }

    @Override public void executionSkipped(TestIdentifier test, String reason) { report(test, "skipped"); }

    @Override public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (test.isTest()) report(test, result.getThrowable().isEmpty() ? "passed" : "failed");
    }

    private void report(TestIdentifier test, String outcome) {
        String name = test.getDisplayName().startsWith("[") ? method : test.getDisplayName();
        System.out.println(suite + ": " + name.replaceAll("\\(.*", "") + " " + outcome);
    }
}
