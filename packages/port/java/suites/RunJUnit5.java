import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs tests of JUnit 5, and tells the checks how each one ended: see src/check/suites/junit.ts. */
public class RunJUnit5 implements TestExecutionListener {
    private static final Class<?>[] SUITES = {/* the suites */};
    private final StringBuilder report = new StringBuilder();

    public static void main(String[] args) {
        RunJUnit5 listener = new RunJUnit5();
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        for (Class<?> suite : SUITES) request.selectors(DiscoverySelectors.selectClass(suite));
        LauncherFactory.create().execute(request.build(), listener);
        harness.Observer.atEnd(listener.report::toString);
        // A test that ran out of time may still be looping.
        System.exit(0);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (!test.isTest() || !(test.getSource().orElse(null) instanceof MethodSource method)) return;
        boolean hasPassed = result.getStatus() == TestExecutionResult.Status.SUCCESSFUL;
        report.append(method.getClassName() + "#" + method.getMethodName() + (hasPassed ? " passed\n" : " failed\n"));
    }
}
