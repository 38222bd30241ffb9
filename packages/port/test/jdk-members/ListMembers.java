import java.lang.reflect.*;
import java.util.*;
import java.util.stream.*;

/**
 * Lists the public members of some classes, inherited ones too, one on each line. The columns are the class, the kind
 * of member, its name, its result, its parameters and their erasures. `E` is any type variable.
 */
public class ListMembers {
    public static void main(String[] names) throws Exception {
        System.out.println(Runtime.version().feature());
        // Another JDK lacks some of the classes.
        if (Runtime.version().feature() != 21) return;
        for (String name : names) {
            Class<?> type = Class.forName(name);
            if (!Modifier.isAbstract(type.getModifiers()))
                for (Constructor<?> each : type.getConstructors()) print(type, "new", "new", "", each);
            for (Method each : methodsOf(type)) {
                String kind = Modifier.isStatic(each.getModifiers()) ? "static" : "method";
                print(type, kind, each.getName(), text(each.getGenericReturnType(), true), each);
            }
            for (Field each : type.getFields())
                if (Modifier.isStatic(each.getModifiers())) print(type, "field", each.getName(), text(each.getGenericType(), true), null);
        }
    }

    /** Of the methods that one call could mean, the most specific. An interface has Object's too. */
    static Collection<Method> methodsOf(Class<?> type) {
        List<Method> all = Stream.of(type, Object.class).flatMap(each -> Stream.of(each.getMethods())).toList();
        Map<String, Method> found = new TreeMap<>();
        for (Method method : all) {
            boolean isErased = method.isBridge() && Stream.of(type.getMethods()).anyMatch(other -> isBridgedBy(other, method));
            if (!isErased) found.merge(method.getName() + List.of(method.getParameterTypes()), method, ListMembers::narrower);
        }
        return found.values();
    }

    static boolean isBridgedBy(Method method, Method bridge) {
        return !method.isBridge() && method.getName().equals(bridge.getName())
            && method.getParameterCount() == bridge.getParameterCount() && List.of(bridge.getParameterTypes()).contains(Object.class);
    }

    static Method narrower(Method a, Method b) {
        return a.getReturnType() != b.getReturnType() && a.getReturnType().isAssignableFrom(b.getReturnType()) ? b : a;
    }

    static void print(Class<?> type, String kind, String name, String result, Executable member) {
        Type[] parameters = member == null ? new Type[0] : member.getGenericParameterTypes();
        Class<?>[] erasures = member == null ? new Class<?>[0] : member.getParameterTypes();
        System.out.println(String.join("\t", type.getName(), kind, name, result,
            Stream.of(parameters).map(each -> text(each, false)).collect(Collectors.joining(";")),
            Stream.of(erasures).map(Class::getSimpleName).collect(Collectors.joining(", "))));
    }

    static String text(Type type, boolean keepsWildcards) {
        if (type instanceof Class<?> plain) return plain.getCanonicalName();
        if (type instanceof GenericArrayType array) return text(array.getGenericComponentType(), keepsWildcards) + "[]";
        if (type instanceof ParameterizedType generic) {
            Stream<String> arguments = Stream.of(generic.getActualTypeArguments()).map(each -> text(each, keepsWildcards));
            return text(generic.getRawType(), false) + arguments.collect(Collectors.joining(", ", "<", ">"));
        }
        if (!(type instanceof WildcardType wildcard)) return "E";
        boolean isLower = wildcard.getLowerBounds().length > 0;
        Type bound = (isLower ? wildcard.getLowerBounds() : wildcard.getUpperBounds())[0];
        if (bound == Object.class) return keepsWildcards ? "?" : "E";
        return (keepsWildcards ? isLower ? "? super " : "? extends " : "") + text(bound, keepsWildcards);
    }
}
