import java.awt.Color;
import java.io.*;
import java.math.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.concurrent.Callable;

/** Answers questions with the JDK's own classes: one line in, one line out, in the words of oracle.ts. */
public class Oracle {
    static final boolean OLD_DIGITS = Runtime.version().feature() < 21;

    public static void main(String[] args) throws IOException {
        BufferedReader questions = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter answers = new PrintWriter(new BufferedOutputStream(System.out));
        for (String line; (line = questions.readLine()) != null; ) {
            String[] words = line.split(" ");
            Object[] values = Arrays.stream(words).skip(1).map(Oracle::decode).toArray();
            answers.println(attempt(() -> answer(words[0], values)));
        }
        answers.flush();
    }

    static String answer(String topic, Object[] v) {
        return switch (topic) {
            case "toString" -> encode(hasOldDigits(v[0]) ? scientific((Double) v[0]) : v[0].toString());
            case "parseDouble" -> encode(Double.parseDouble((String) v[0]));
            case "parseInt" -> encode(Integer.parseInt((String) v[0], (Integer) v[1]));
            case "doubles" -> encode(List.of(Math.toRadians((Double) v[0]), Math.toDegrees((Double) v[0]),
                Double.compare((Double) v[0], (Double) v[1])));
            case "format" -> Arrays.stream(v).anyMatch(Oracle::hasOldDigits) ? "unsure"
                : encode(String.format(Locale.US, (String) v[0], Arrays.copyOfRange(v, 1, v.length)));
            case "typedFormat" -> encode(typedFormat((String) v[0], (String) v[1], (String) v[2]));
            case "color" -> colors(v);
            case "random" -> draws(new Random((Long) v[0]), v);
            case "scan" -> reads(new ByteArrayInputStream(((String) v[0]).getBytes(StandardCharsets.ISO_8859_1)), v);
            default -> throw new AssertionError(topic);
        };
    }

    /** Formats one value, which is given as its type and its text. A refusal comes with its message. */
    static String typedFormat(String format, String type, String text) {
        Object value = switch (type) {
            case "byte" -> Byte.valueOf(text);
            case "short" -> Short.valueOf(text);
            case "int" -> Integer.valueOf(text);
            case "long" -> Long.valueOf(text);
            case "float" -> Float.valueOf(text);
            case "double" -> Double.valueOf(text);
            case "char" -> text.charAt(0);
            case "boolean" -> Boolean.valueOf(text);
            case "BigInteger" -> new BigInteger(text);
            case "BigDecimal" -> new BigDecimal(text);
            default -> text;
        };
        try {
            return String.format(Locale.US, format, value);
        } catch (IllegalFormatException e) {
            return e.toString();
        }
    }

    /** Three floats, taken as a hue with its saturation and brightness, and as levels of red, green and blue. */
    static String colors(Object[] v) {
        float a = ((Double) v[0]).floatValue(), b = ((Double) v[1]).floatValue(), c = ((Double) v[2]).floatValue();
        Color mixed = new Color(b, c, b, c);
        float[] hsb = Color.RGBtoHSB(mixed.getRed(), mixed.getGreen(), Color.getHSBColor(a, b, c).getBlue(), null);
        return encode(List.of((double) Color.HSBtoRGB(a, b, c), (double) mixed.brighter().getRGB(),
            (double) mixed.darker().getRGB(), (double) hsb[0], (double) hsb[1], (double) hsb[2]));
    }

    /** Before Java 21 a few doubles printed with other digits than the shortest. */
    static boolean hasOldDigits(Object value) {
        return OLD_DIGITS && value instanceof Double d && Double.isFinite(d) && d != 0
            && new BigDecimal(d.toString()).compareTo(shortest(d)) != 0;
    }

    /** Java 21's rule: the closest of the shortest decimals, of two digits or more, that round to the double. */
    static BigDecimal shortest(double d) {
        for (int digits = 2; ; digits++) {
            for (RoundingMode mode : List.of(RoundingMode.HALF_EVEN, RoundingMode.UP, RoundingMode.DOWN)) {
                BigDecimal candidate = new BigDecimal(d).round(new MathContext(digits, mode));
                if (Double.parseDouble(candidate.toString()) == d) return candidate.stripTrailingZeros();
            }
        }
    }

    static String scientific(double d) {
        BigDecimal decimal = shortest(d);
        int exponent = decimal.precision() - decimal.scale() - 1;
        return decimal.scaleByPowerOfTen(-exponent).setScale(Math.max(1, decimal.precision() - 1)) + "E" + exponent;
    }

    /** After the seed come triples: a method's name and two arguments, of which unused ones are null. */
    static String draws(Random random, Object[] v) {
        List<String> results = new ArrayList<>();
        for (int i = 1; i < v.length; i += 3) {
            String name = (String) v[i];
            Number a = (Number) v[i + 1], b = (Number) v[i + 2];
            results.add(attempt(() -> encode(switch (name) {
                case "nextInt" -> a == null ? random.nextInt()
                    : b == null ? random.nextInt(a.intValue()) : random.nextInt(a.intValue(), b.intValue());
                case "nextLong" -> a == null ? random.nextLong()
                    : b == null ? random.nextLong(a.longValue()) : random.nextLong(a.longValue(), b.longValue());
                case "nextDouble" -> a == null ? random.nextDouble()
                    : b == null ? random.nextDouble(a.doubleValue()) : random.nextDouble(a.doubleValue(), b.doubleValue());
                default -> Random.class.getMethod(name).invoke(random);
            })));
        }
        return String.join(" ", results);
    }

    static String reads(InputStream bytes, Object[] v) {
        Scanner scanner = new Scanner(bytes, StandardCharsets.UTF_8).useLocale(Locale.US);
        return String.join(" ", Arrays.stream(v).skip(1).map(call -> attempt(() -> encode(read(scanner, (String) call)))).toList());
    }

    static Object read(Scanner scanner, String call) throws Exception {
        scanner.reset().useLocale(Locale.US);
        try {
            return switch (call) {
                case "isEmpty" -> !scanner.hasNext();
                case "hasNextLine" -> scanner.hasNextLine();
                case "hasNextChar" -> scanner.useDelimiter("").hasNext();
                case "readChar" -> scanner.useDelimiter("").next();
                case "readLine" -> scanner.hasNextLine() ? scanner.nextLine() : null;
                case "readString" -> scanner.next();
                case "readAll" -> scanner.hasNextLine() ? scanner.useDelimiter("\\A").next() : "";
                case "readAllStrings" -> tokens(scanner);
                case "readAllInts" -> tokens(scanner).stream().map(Integer::parseInt).toList();
                case "readAllLongs" -> tokens(scanner).stream().map(Long::parseLong).toList();
                case "readAllDoubles" -> tokens(scanner).stream().map(Double::parseDouble).toList();
                case "readByte" -> scanner.nextByte();
                case "readShort" -> scanner.nextShort();
                case "readInt" -> scanner.nextInt();
                case "readLong" -> scanner.nextLong();
                case "readFloat" -> scanner.nextFloat();
                case "readDouble" -> scanner.nextDouble();
                default -> throw new AssertionError(call);
            };
        } catch (InputMismatchException e) {
            scanner.next();
            throw e;
        }
    }

    static List<String> tokens(Scanner scanner) throws Exception {
        return new Scanner((String) read(scanner, "readAll")).tokens().toList();
    }

    static String attempt(Callable<String> work) {
        try {
            return work.call();
        } catch (Exception e) {
            return "!" + e.getClass().getSimpleName();
        }
    }

    static Object decode(String word) {
        String rest = word.substring(1);
        return switch (word.charAt(0)) {
            case 'i' -> (Object) Integer.valueOf(rest);
            case 'l' -> Long.valueOf(rest);
            case 'd' -> Double.longBitsToDouble(Long.parseUnsignedLong(rest, 16));
            case 'b' -> Boolean.valueOf(rest);
            case 's' -> java.nio.ByteBuffer.wrap(HexFormat.of().parseHex(rest)).asCharBuffer().toString();
            default -> null;
        };
    }

    static String encode(Object value) {
        if (value instanceof List<?> list) return "[" + String.join(",", list.stream().map(Oracle::encode).toList()) + "]";
        if (value instanceof Long) return "l" + value;
        if (value instanceof Number number) return "d" + Long.toHexString(Double.doubleToLongBits(number.doubleValue()));
        if (value instanceof Boolean) return "b" + value;
        if (value == null) return "null";
        StringBuilder hex = new StringBuilder("s");
        for (char unit : ((String) value).toCharArray()) hex.append(HexFormat.of().toHexDigits(unit));
        return hex.toString();
    }
}
