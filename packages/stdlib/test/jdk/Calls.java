import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.function.*;

/** Makes calls by reflection: a session on each line in, and its results on each line out, in the words of calls.ts. */
public class Calls {
    static final List<String> PACKAGES = List.of("", "java.lang.", "java.util.", "java.math.", "java.util.regex.",
        "java.text.", "java.time.", "java.time.format.", "java.time.temporal.", "java.awt.");
    static final Map<Class<?>, Class<?>> PRIMITIVES = Map.of(Integer.class, int.class, Long.class, long.class,
        Double.class, double.class, Float.class, float.class, Character.class, char.class, Boolean.class, boolean.class);
    static final Map<String, Object> FUNCTIONS = Map.of(
        "byLength", (Comparator<Object>) (a, b) -> a.toString().length() - b.toString().length(),
        "byFirst", (Comparator<Object>) (a, b) -> a.toString().charAt(0) - b.toString().charAt(0),
        "isEven", (Predicate<Object>) a -> Objects.hashCode(a instanceof Double || a instanceof Float ? ((Number) a).intValue() : a) % 2 == 0,
        "seven", (Function<Object, Object>) a -> 7,
        "sumOrNull", (BiFunction<Object, Object, Object>) (a, b) -> {
            int sum = Objects.hashCode(a) % 100 + Objects.hashCode(b) % 100;
            return sum % 5 == 0 ? null : sum;
        });

    /** A student's class, with a poor hash. */
    public record Key(int id) implements Comparable<Key> {
        public int hashCode() { return id % 5 * 64; }
        public int compareTo(Key other) { return id - other.id; }
        public String toString() { return "k" + id; }
    }

    /** The operators, which reflection cannot reach. */
    public static class Operators {
        public static int intDiv(int a, int b) { return a / b; }
        public static int intRem(int a, int b) { return a % b; }
        public static long longDiv(long a, long b) { return a / b; }
        public static long longRem(long a, long b) { return a % b; }
        public static long longShiftLeft(long a, int b) { return a << b; }
        public static long longShiftRight(long a, int b) { return a >> b; }
        public static long longShiftRightUnsigned(long a, int b) { return a >>> b; }
        public static int toInt(Number x) { return x.intValue(); }
        public static long toLong(Number x) { return x.longValue(); }
        public static short toShort(Number x) { return x.shortValue(); }
        public static byte toByte(Number x) { return x.byteValue(); }
        public static char toChar(Number x) { return (char) x.intValue(); }
        public static float toFloat(Number x) { return x.floatValue(); }
        public static int at(int[] a, int i) { return a[i]; }
        public static int setAt(int[] a, int i, int value) { return a[i] = value; }
        public static int[][] newArray(int zero, int m, int n) { return new int[m][n]; }
        public static Object same(Object x) { return x; }
        public static Object[] loop(Iterable<?> items) {
            List<Object> all = new ArrayList<>();
            for (Object item : items) all.add(item);
            return all.toArray();
        }
    }

    public static void main(String[] args) throws IOException {
        Locale.setDefault(Locale.US);
        BufferedReader sessions = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
        out.println(Runtime.version().feature());
        for (String line; (line = sessions.readLine()) != null; ) {
            List<Object> results = new ArrayList<>();
            StringJoiner answers = new StringJoiner("\t");
            for (String call : line.split("\t")) answers.add(answer(call.split(" "), results));
            out.println(answers);
        }
        out.flush();
    }

    static String answer(String[] words, List<Object> results) {
        Object result = null;
        try {
            Object[] args = Arrays.stream(words).skip(2).map(word -> decode(word, results)).toArray();
            Object target = words[0].startsWith("$") ? decode(words[0], results) : null;
            if (words[0].startsWith("$") && target == null) return "!NoTarget";
            if (words[1].equals("step")) words[1] = ((Iterator<?>) target).hasNext() ? "next" : "hasNext";
            Executable chosen = choose(target == null ? named(words[0]) : target.getClass(), words[1], args, target == null);
            result = chosen instanceof Method method ? method.invoke(target, args) : ((Constructor<?>) chosen).newInstance(args);
            return chosen instanceof Method method && method.getReturnType() == void.class ? "void" : encode(result);
        } catch (InvocationTargetException e) {
            result = e.getCause();
            return "!" + result.getClass().getSimpleName();
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(String.join(" ", words), e);
        } finally {
            results.add(result);
        }
    }

    static final Map<String, Class<?>> CLASSES = new HashMap<>(Map.of("Operators", Operators.class));

    static Class<?> named(String name) {
        for (String prefix : PACKAGES) {
            if (CLASSES.containsKey(name)) break;
            try {
                CLASSES.put(name, Class.forName(prefix + name));
            } catch (ClassNotFoundException e) {
                // It is in a later package.
            }
        }
        return CLASSES.get(name);
    }

    static final Map<Class<?>, List<Executable>> MEMBERS = new HashMap<>();

    /** Methods of hidden classes can be called only through a public ancestor. */
    static List<Executable> members(Class<?> type) {
        if (type == null) return List.of();
        if (MEMBERS.containsKey(type)) return MEMBERS.get(type);
        List<Executable> all = new ArrayList<>(members(type.getSuperclass()));
        for (Class<?> each : type.getInterfaces()) all.addAll(members(each));
        if (Modifier.isPublic(type.getModifiers())) all.addAll(List.of(type.getMethods()));
        MEMBERS.put(type, List.copyOf(new LinkedHashSet<>(all)));
        return MEMBERS.get(type);
    }

    static final Map<Object, List<Executable>> OVERLOADS = new HashMap<>();

    static Executable choose(Class<?> type, String name, Object[] args, boolean isStatic) throws NoSuchMethodException {
        List<Executable> overloads = OVERLOADS.computeIfAbsent(List.of(type, name, isStatic), key -> name.equals("new")
            ? List.of(type.getConstructors())
            : members(type).stream().filter(each -> each.getName().equals(name) && Modifier.isStatic(each.getModifiers()) == isStatic).toList());
        Executable best = null;
        for (Executable each : overloads) {
            if (fits(each, args) && (best == null || isNarrower(each, best))) best = each;
        }
        if (best == null) throw new NoSuchMethodException(type + " " + name);
        return best;
    }

    static boolean fits(Executable member, Object[] args) {
        Class<?>[] types = member.getParameterTypes();
        if (types.length != args.length) return false;
        for (int i = 0; i < args.length; i++) {
            if (args[i] == null ? types[i].isPrimitive()
                : !types[i].isInstance(args[i]) && PRIMITIVES.get(args[i].getClass()) != types[i]) return false;
        }
        return true;
    }

    static boolean isNarrower(Executable a, Executable b) {
        Class<?>[] mine = a.getParameterTypes(), theirs = b.getParameterTypes();
        for (int i = 0; i < mine.length; i++) if (!mine[i].isPrimitive() && !theirs[i].isAssignableFrom(mine[i])) return false;
        return true;
    }

    static Object decode(String word, List<Object> results) {
        String rest = word.substring(1);
        return switch (word.charAt(0)) {
            case '$' -> results.get(Integer.parseInt(rest));
            case '@' -> FUNCTIONS.get(rest);
            case 'i' -> (Object) Integer.valueOf(rest);
            case 'l' -> Long.valueOf(rest);
            case 'd' -> Double.valueOf(rest);
            case 'f' -> Double.valueOf(rest).floatValue();
            case 'b' -> Boolean.valueOf(rest);
            case 'r' -> java.math.RoundingMode.valueOf(rest);
            case 'e' -> constant(rest.split("\\."));
            case 'k' -> new Key(Integer.parseInt(rest));
            case 's' -> java.util.regex.Pattern.compile("%(....)").matcher(rest).replaceAll(
                match -> java.util.regex.Matcher.quoteReplacement("" + (char) Integer.parseInt(match.group(1), 16)));
            case 'c' -> ((String) decode("s" + rest, results)).charAt(0);
            case 'I' -> parts(rest, results).mapToInt(item -> (Integer) item).toArray();
            case 'D' -> parts(rest, results).mapToDouble(item -> (Double) item).toArray();
            case 'A' -> parts(rest, results).toArray();
            default -> null;
        };
    }

    static Object constant(String[] names) {
        try {
            return named(names[0]).getField(names[1]).get(null);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    static final List<Class<?>> WITHOUT_TEXT = List.of(Iterator.class, java.util.regex.Matcher.class, Random.class, Scanner.class,
        Calendar.class, java.text.Format.class, java.text.DecimalFormatSymbols.class, java.time.format.DateTimeFormatter.class);

    static java.util.stream.Stream<Object> parts(String list, List<Object> results) {
        return Arrays.stream(list.split(",")).filter(word -> !word.isEmpty()).map(word -> decode(word, results));
    }

    static String encode(Object value) {
        if (value == null) return "null";
        if (value instanceof Long) return "l" + value;
        if (value instanceof Number number && !value.getClass().getName().startsWith("java.math.")) return "n" + number.doubleValue();
        if (value instanceof Boolean) return "b" + value;
        if (value.getClass().isArray()) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            for (int i = 0; i < Array.getLength(value); i++) items.add(encode(Array.get(value, i)));
            return items.toString();
        }
        if (value.getClass().isHidden() || WITHOUT_TEXT.stream().anyMatch(type -> type.isInstance(value))) return "object";
        StringBuilder text = new StringBuilder("s");
        String printed = value.toString();
        if (printed.contains("@")) printed = printed.replaceFirst("^[\\w.]*?(\\w+)@[0-9a-f]+$", "$1@");
        for (char c : printed.toCharArray())
            text.append(c <= ' ' || c > '~' || c == '%' || c == ',' ? "%" + HexFormat.of().toHexDigits(c) : c);
        return text.toString();
    }
}
