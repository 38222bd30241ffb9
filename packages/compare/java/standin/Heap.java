package standin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/** The binary heap behind MinPQ and MaxPQ. An item moves only past a strictly worse one, which settles ties. */
public class Heap<Key> implements Iterable<Key> {
    private final List<Key> items = new ArrayList<>();
    private final Comparator<Key> order;
    private final int sign;

    /** A null order is the natural one. With a sign of 1 the least comes first, and with -1 the greatest. */
    protected Heap(Comparator<Key> order, int sign, List<Key> first) {
        this.order = order;
        this.sign = sign;
        items.addAll(first);
        for (int i = items.size() / 2 - 1; i >= 0; i--) sink(i);
    }

    public int size() { return items.size(); }
    public boolean isEmpty() { return items.isEmpty(); }

    public void insert(Key key) {
        items.add(key);
        for (int i = size() - 1; i > 0 && isWorse((i - 1) / 2, i); i = (i - 1) / 2) Collections.swap(items, i, (i - 1) / 2);
    }

    protected Key best() {
        if (isEmpty()) throw new NoSuchElementException("the priority queue is empty");
        return items.get(0);
    }

    protected Key removeBest() {
        Key best = best();
        Collections.swap(items, 0, size() - 1);
        items.remove(size() - 1);
        sink(0);
        return best;
    }

    @Override
    public Iterator<Key> iterator() {
        Heap<Key> copy = new Heap<>(order, sign, items);
        List<Key> sorted = new ArrayList<>();
        while (!copy.isEmpty()) sorted.add(copy.removeBest());
        return Collections.unmodifiableList(sorted).iterator();
    }

    private void sink(int start) {
        for (int i = start, child; (child = 2 * i + 1) < size(); i = child) {
            if (child + 1 < size() && isWorse(child, child + 1)) child++;
            if (!isWorse(i, child)) return;
            Collections.swap(items, i, child);
        }
    }

    @SuppressWarnings("unchecked")
    private boolean isWorse(int i, int j) {
        Key a = items.get(i), b = items.get(j);
        return sign * Integer.signum(order != null ? order.compare(a, b) : ((Comparable<Key>) a).compareTo(b)) > 0;
    }
}
