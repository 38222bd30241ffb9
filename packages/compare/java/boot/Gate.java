package boot;

/** What the JDK's own classes call once harness/JdkHooks.java has edited them. They can see only the boot class path. */
public final class Gate {
    /** Is shown a call before it runs, and stops it by throwing. */
    public interface Hook {
        void before(Object target, Object[] arguments);
    }

    public static Hook[] hooks;

    private Gate() {}

    public static void enter(int id, Object target, Object[] arguments) {
        hooks[id].before(target, arguments);
    }
}
