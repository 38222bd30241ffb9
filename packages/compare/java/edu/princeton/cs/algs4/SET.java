package edu.princeton.cs.algs4;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.StringJoiner;
import java.util.TreeSet;
import standin.Check;
import standin.Edition;

/** The stand-in's SET. */
public class SET<Key extends Comparable<Key>> implements Iterable<Key> {
    private final TreeSet<Key> keys = new TreeSet<>();

    public SET() {}
    public SET(SET<Key> other) { keys.addAll(other.keys); }

    public void add(Key key) { keys.add(Check.present(key)); }
    public boolean contains(Key key) { return keys.contains(Check.present(key)); }
    public void delete(Key key) { keys.remove(Check.present(key)); }
    public void remove(Key key) { delete(key); }
    public int size() { return keys.size(); }
    public boolean isEmpty() { return keys.isEmpty(); }
    public Key min() { return keys.first(); }
    public Key max() { return keys.last(); }
    public Key ceiling(Key key) { return found(keys.ceiling(Check.present(key))); }
    public Key floor(Key key) { return found(keys.floor(Check.present(key))); }

    public SET<Key> union(SET<Key> other) {
        SET<Key> all = new SET<>(this);
        all.keys.addAll(Check.present(other).keys);
        return all;
    }

    public SET<Key> intersects(SET<Key> other) {
        SET<Key> shared = new SET<>(this);
        shared.keys.retainAll(Check.present(other).keys);
        return shared;
    }

    @Override
    public Iterator<Key> iterator() { return keys.iterator(); }

    @Override
    public boolean equals(Object object) { return object instanceof SET<?> other && keys.equals(other.keys); }

    @Override
    public int hashCode() { throw new UnsupportedOperationException("a set can change, so it has no hash code"); }

    @Override
    public String toString() {
        StringJoiner text = Edition.has("printsSetsPlainly") ? new StringJoiner(" ", "", " ").setEmptyValue("") : new StringJoiner(", ", "{ ", " }");
        for (Key key : keys) text.add(key.toString());
        return text.toString();
    }

    static <T> T found(T key) {
        if (key == null) throw new NoSuchElementException("there is no such key");
        return key;
    }
}
