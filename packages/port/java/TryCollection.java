import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.*;

/**
 * Calls methods of a course's collection, and prints a line for each result (see src/check/edited-copies.ts).
 *
 * Each argument is a method's name and the words to pass it. Calls go by reflection, since editions lack some methods.
 */
public class TryCollection {
    public static void main(String[] calls) throws Exception {
        Object collection = new COLLECTION();
        for (String call : calls) System.out.println(resultOf(collection, call.split(" ")));
    }

    private static String resultOf(Object collection, String[] call) throws Exception {
        Object[] values = Arrays.copyOfRange(call, 1, call.length);
        for (Method method : collection.getClass().getMethods()) {
            if (!method.getName().equals(call[0]) || method.getParameterCount() != values.length) continue;
            try {
                return text(method.invoke(collection, values));
            } catch (InvocationTargetException e) {
                return "throws " + e.getCause().getClass().getSimpleName();
            }
        }
        return "missing";
    }

    private static String text(Object result) {
        if (result instanceof Iterable<?> items) return text(items.iterator());
        if (!(result instanceof Iterator<?> iterator)) return "gives " + result;
        StringJoiner items = new StringJoiner(",", "gives ", "");
        while (iterator.hasNext()) items.add(String.valueOf(iterator.next()));
        return items.toString();
    }
}
