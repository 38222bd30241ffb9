import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/** Runs tests of JUnit 3 or 4, and tells the checks how each one ended: see src/check/suites/junit.ts. */
public class RunJUnit4 extends RunListener {
    private static final Class<?>[] SUITES = {/* the suites */};
    private final StringBuilder report = new StringBuilder();
    private boolean hasFailed;

    public static void main(String[] args) {
        RunJUnit4 listener = new RunJUnit4();
        JUnitCore junit = new JUnitCore();
        junit.addListener(listener);
        junit.run(SUITES);
        harness.Observer.atEnd(listener.report::toString);
        // A test that ran out of time may still be looping.
        System.exit(0);
    }

    @Override
    public void testStarted(Description test) {
        hasFailed = false;
    }

    @Override
    public void testFailure(Failure failure) {
        hasFailed = true;
    }

    @Override
    public void testFinished(Description test) {
        report.append(test.getClassName() + "#" + test.getMethodName() + (hasFailed ? " failed\n" : " passed\n"));
    }
}
