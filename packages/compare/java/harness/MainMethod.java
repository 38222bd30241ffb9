package harness;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Starts a program by Java 25's rules, on any JDK: main need not be public or static, or take arguments. */
final class MainMethod {
    /** The class cannot be started. */
    static final class NoMainException extends Exception {
        NoMainException(String reason) {
            super(reason);
        }
    }

    private MainMethod() {}

    static void run(Class<?> program, String[] args) throws Throwable {
        Method main = find(program, String[].class);
        if (main == null) main = find(program);
        if (main == null) throw new NoMainException("it has no main method");
        main.setAccessible(true);
        Object instance = Modifier.isStatic(main.getModifiers()) ? null : instanceOf(program);
        LibraryMethod.reflect(main, instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
    }

    private static Method find(Class<?> program, Class<?>... parameters) {
        for (Class<?> type = program; type != null; type = type.getSuperclass()) {
            try {
                Method main = type.getDeclaredMethod("main", parameters);
                if (!Modifier.isPrivate(main.getModifiers()) && main.getReturnType() == void.class) return main;
            } catch (NoSuchMethodException absent) {
                // A parent may have it.
            }
        }
        return null;
    }

    private static Object instanceOf(Class<?> program) throws Throwable {
        try {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (NoSuchMethodException | InstantiationException absent) {
            throw new NoMainException("its main is not static, and it has no constructor without parameters");
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }
}
