import java.io.*;
import java.util.*;
import java.util.stream.*;

/** Runs the pipeline on each line, as streams.test.ts does, and prints the order of its calls and its result. */
public class Streams {
    static final StringBuilder trace = new StringBuilder();

    static <T> T seen(String step, int item, T result) {
        trace.append(step).append(item).append(' ');
        return result;
    }

    public static void main(String[] args) throws IOException {
        for (String line : new BufferedReader(new InputStreamReader(System.in)).lines().toList()) {
            String[] words = line.split(" ");
            trace.setLength(0);
            Stream<Integer> stream = source(words[0]);
            for (int i = 1; i < words.length - 1; i++) stream = stage(stream, words[i]);
            Object result = result(stream, words[words.length - 1]);
            System.out.println(trace + "= " + result);
        }
    }

    static Stream<Integer> source(String name) {
        return switch (name) {
            case "list" -> List.of(5, 2, 8, 2, 7, 1).stream();
            case "sorted" -> new TreeSet<>(List.of(5, 2, 8)).stream();
            case "range" -> IntStream.range(1, 6).boxed();
            case "empty" -> Stream.empty();
            case "endless" -> Stream.iterate(1, n -> seen("next", n, n + 3)).limit(4);
            case "loop" -> Stream.iterate(9, n -> seen("has", n, n > 0), n -> seen("next", n, n - 2));
            default -> new Random(7).ints(5, 0, 9).boxed();
        };
    }

    static Stream<Integer> stage(Stream<Integer> stream, String name) {
        return switch (name) {
            case "filter" -> stream.filter(n -> seen(name, n, n % 2 == 0));
            case "map" -> stream.map(n -> seen(name, n, n * 3 % 10));
            case "peek" -> stream.peek(n -> seen(name, n, n));
            case "flatMap" -> stream.flatMap(n -> Stream.of(n, n + 1).peek(m -> seen("inner", m, m)));
            case "concat" -> Stream.concat(stream, Stream.of(4).peek(n -> seen(name, n, n)));
            case "distinct" -> stream.distinct();
            case "sorted" -> stream.sorted();
            case "reversed" -> stream.sorted(Comparator.reverseOrder());
            case "takeWhile" -> stream.takeWhile(n -> seen(name, n, n < 7));
            case "dropWhile" -> stream.dropWhile(n -> seen(name, n, n < 6));
            case "skip" -> stream.skip(2);
            case "none" -> stream.limit(0);
            default -> stream.limit(3);
        };
    }

    static Object result(Stream<Integer> stream, String name) {
        return switch (name) {
            case "count" -> stream.count();
            case "findFirst" -> stream.findFirst();
            case "anyMatch" -> stream.anyMatch(n -> seen(name, n, n > 5));
            case "allMatch" -> stream.allMatch(n -> seen(name, n, n < 6));
            case "reduce" -> stream.reduce((a, b) -> seen(name, b, a - b));
            case "max" -> stream.max(Comparator.comparing(n -> n % 3));
            case "iterator" -> stream.iterator().hasNext();
            case "statistics" -> stream.mapToInt(n -> n).summaryStatistics();
            case "sum" -> stream.mapToDouble(n -> n % 3 == 2 ? 1e15 / n : 0.1 * n).sum();
            case "average" -> stream.mapToLong(n -> n * 4_000_000_000_000_000_000L).average();
            case "groups" -> stream.collect(Collectors.groupingBy(n -> n * 8, Collectors.counting()));
            case "parts" -> stream.collect(Collectors.partitioningBy(n -> n > 4, Collectors.toSet()));
            case "map" -> stream.collect(Collectors.toMap(n -> n * 8, n -> n, Integer::sum));
            default -> stream.toList();
        };
    }
}
