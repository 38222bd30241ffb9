package edu.princeton.cs.algs4;

import java.util.Iterator;
import java.util.TreeMap;
import standin.Check;

/** The stand-in's ST. */
public class ST<Key extends Comparable<Key>, Value> implements Iterable<Key> {
    private final TreeMap<Key, Value> entries = new TreeMap<>();

    public void put(Key key, Value value) { entries.compute(Check.present(key), (same, old) -> value); }
    public Value get(Key key) { return entries.get(Check.present(key)); }
    public boolean contains(Key key) { return get(key) != null; }
    public void delete(Key key) { entries.remove(Check.present(key)); }
    public void remove(Key key) { delete(key); }
    public int size() { return entries.size(); }
    public boolean isEmpty() { return entries.isEmpty(); }
    public Key min() { return entries.firstKey(); }
    public Key max() { return entries.lastKey(); }
    public Key ceiling(Key key) { return SET.found(entries.ceilingKey(Check.present(key))); }
    public Key floor(Key key) { return SET.found(entries.floorKey(Check.present(key))); }
    public Iterable<Key> keys() { return entries.keySet(); }

    @Override
    public Iterator<Key> iterator() { return keys().iterator(); }
}
