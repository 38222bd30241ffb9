package harness;

import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import standin.Settings;

/** A method of the library that Wrappers has put a wrapper round. */
final class LibraryMethod {
    /** The class and the method as one run has loaded them. */
    record Binding(Class<?> ownerClass, Method real) {}

    /** The simple name of its class. */
    final String owner;
    final String name;
    /** `action`, `pixel` or `random` if the tool traces it, and otherwise null. */
    final String role;
    private final String className;
    private final String descriptor;

    LibraryMethod(String className, String name, String descriptor) {
        this.className = className;
        this.name = name;
        this.descriptor = descriptor;
        owner = simpleName(className);
        role = roleOf(owner, name);
    }

    static String roleOf(String owner, String name) {
        return Settings.text("role." + owner + "." + name);
    }

    static String simpleName(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }

    Class<?> ownerClass() {
        return binding().ownerClass;
    }

    /** Runs the library's own code. */
    Object invoke(Object target, Object... arguments) {
        return reflect(binding().real, target, arguments);
    }

    private Binding binding() {
        Binding known = ProgramLoader.current.bindings.get(this);
        if (known != null) return known;
        Class<?> ownerClass = ProgramLoader.named(className);
        ProgramLoader.current.bindings.put(this, new Binding(ownerClass, findReal(ownerClass)));
        return binding();
    }

    private Method findReal(Class<?> ownerClass) {
        for (Method method : ownerClass.getDeclaredMethods()) {
            if (!method.getName().equals(name + Wrappers.SUFFIX)) continue;
            if (!MethodType.methodType(method.getReturnType(), method.getParameterTypes()).toMethodDescriptorString().equals(descriptor)) continue;
            method.setAccessible(true);
            return method;
        }
        throw new NoSuchMethodError(className + "." + name);
    }

    /** A public method by its name and parameters, past any wrapper, or null if this copy of the library lacks it. */
    static Method find(Class<?> owner, String name, Class<?>... parameters) {
        for (String spelling : new String[] {name + Wrappers.SUFFIX, name}) {
            try {
                Method method = owner.getMethod(spelling, parameters);
                method.setAccessible(true);
                return method;
            } catch (NoSuchMethodException absent) {
                // It has no wrapper, or is not there at all.
            }
        }
        return null;
    }

    /** Calls by reflection, and throws what the method throws. */
    static Object reflect(Method method, Object target, Object... arguments) {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException wrapper) {
            throw LibraryMethod.<RuntimeException>unchecked(wrapper.getCause());
        } catch (IllegalAccessException error) {
            throw new LinkageError(method + " cannot be called", error);
        }
    }

    @SuppressWarnings("unchecked")
    private static <T extends Throwable> T unchecked(Throwable error) throws T {
        throw (T) error;
    }
}
