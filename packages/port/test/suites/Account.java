import java.util.*;

public class Account {
    private final List<Double> entries = new ArrayList<>();

    public void add(double amount) {
        if (amount < 0) throw new IllegalArgumentException("negative: " + amount);
        entries.add(amount);
    }

    public double total() {
        double sum = 0;
        for (double entry : entries) sum += entry;
        return sum;
    }

    public int count() { return entries.size(); }
    public long cents() { return Math.round(100 * total()); }
    public List<Double> entries() { return entries; }
    public int[] sizes() { return new int[] { count(), 2 * count() }; }
    public Optional<String> note() { return count() > 0 ? Optional.of("used") : Optional.empty(); }

    public static void greet() {
        System.out.println("Hello, " + new Scanner(System.in).nextLine());
    }

    public static int spin(int n) {
        while (n > 0) n |= 1;
        return n;
    }
}
