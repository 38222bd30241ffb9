import java.math.BigInteger;
import java.util.*;
import java.util.regex.*;

public class Library {
    public static void main(String[] args) {
        String s = " Hello, `${world}` \\ \"it's\"\t\u00e9 ";
        System.out.println(s + s.trim().toUpperCase() + s.indexOf('l') + s.lastIndexOf("l") + s.lastIndexOf('l', -1) + s.substring(1, 3) + "$" + "{}");
        System.out.println(Arrays.toString("a,b,,c,,".split(",")) + "a.b".replace(".", "$&") + "a.b".replace('.', '-') + "a1b22".replaceAll("\\d+", "<$0>"));
        System.out.println("apple".compareTo("apricot") + " " + "a".equals("b") + "Ab".equalsIgnoreCase("aB") + "text".hashCode() + String.valueOf(2.0) + String.join("-", "a", "b"));
        System.out.println(String.format("%5s|%-5d|%.1f|%s", "a", 3, 2.25, 3.0) + "%d%s".formatted(1, 1f) + "ab".repeat(2) + "abc".contains("bc"));
        System.out.print("""
            A text block,
              with `marks` and \\ "quotes"
            """);
        String unset = null;
        unset += 1.0;
        String[] names = new String[2];
        System.out.println(unset + names[0] + Arrays.toString(names) + (names[1] == null));

        StringBuilder text = new StringBuilder();
        text.append(1).append('c').append(2.0).append(3L).append(new char[] {'x'}).insert(0, 0.5f).reverse();
        text.setCharAt(0, Character.toUpperCase(text.charAt(0)));
        System.out.println(text + " " + text.length() + Character.isDigit('7') + Character.getNumericValue('7') + Long.toBinaryString(5) + Integer.valueOf("12"));

        Map<String, Integer> counts = new HashMap<>();
        for (String word : "the quick brown fox jumps over the lazy dog".split(" ")) counts.put(word, counts.getOrDefault(word, 0) + 1);
        for (Map.Entry<String, Integer> entry : counts.entrySet()) System.out.print(entry.getKey() + entry.getValue());
        Integer missing = counts.get("cat");
        int found = counts.get("the");
        System.out.println(counts + " " + missing + found + (missing == null) + new TreeMap<>(counts).firstKey());
        Map<Character, List<Double>> lists = new TreeMap<>();
        lists.computeIfAbsent('b', key -> new ArrayList<>()).add(1.0);
        System.out.println(lists);
        Set<Double> reals = new HashSet<>(Arrays.asList(1.0, 2.0, 3.5, 100.0));
        Set<Long> longs = new HashSet<>();
        long count = 3;
        longs.add(count);
        System.out.println(reals + " " + longs.contains(3L) + longs.contains(count));

        List<Integer> numbers = new ArrayList<>(Arrays.asList(5, 0, 7, 1));
        numbers.remove(1);
        numbers.remove(Integer.valueOf(1));
        for (Iterator<Integer> each = numbers.iterator(); each.hasNext(); ) if (each.next() == 5) each.remove();
        Stack<Character> stack = new Stack<>();
        stack.push('(');
        Queue<Integer> queue = new LinkedList<>(numbers);
        Deque<String> deque = new ArrayDeque<>();
        deque.push("a");
        System.out.println(numbers + " " + stack + (stack.pop() == '(') + (queue.poll() + 1) + queue.peek() + deque.peekLast().length());
        List raw = new ArrayList();
        raw.add("raw");
        List<String> cooked = raw;
        List<String>[] table = new List[1];
        table[0] = cooked;
        String first = (String) raw.get(0);
        String[] filled = new String[1];
        cooked.toArray(filled);
        System.out.println(String.format(Locale.US, "%.1f", 1.25) + filled[0] + first + table[0].get(0).length() + cooked.toArray(new String[0])[0]);

        int[] a = {10, 9, 1};
        Arrays.sort(a);
        double[][] grid = new double[2][2];
        int[][] ragged = new int[2][];
        ragged[0] = Arrays.copyOf(a, 4);
        System.arraycopy(a, 0, a, 1, 2);
        System.out.println(Arrays.toString(a) + Arrays.deepToString(grid) + Arrays.deepToString(ragged) + Objects.hash(1, 2.0, "x"));
        BigInteger big = BigInteger.ONE;
        for (int i = 1; i < 25; i++) big = big.multiply(BigInteger.valueOf(i));
        Matcher matcher = Pattern.compile("(\\d)(\\w)").matcher("1a 2b");
        while (matcher.find()) System.out.print(matcher.group(2).toUpperCase());
        Random random = new Random(7);
        System.out.println(big + " " + big.mod(BigInteger.TEN).intValue() + random.nextInt(100) + random.nextLong() + random.nextDouble());
    }
}
