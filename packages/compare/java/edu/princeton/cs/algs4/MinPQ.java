package edu.princeton.cs.algs4;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import standin.Heap;

/** The stand-in's MinPQ. */
public class MinPQ<Key> extends Heap<Key> {
    public MinPQ() { super(null, 1, List.of()); }
    public MinPQ(int capacity) { this(); }
    public MinPQ(Comparator<Key> order) { super(order, 1, List.of()); }
    public MinPQ(int capacity, Comparator<Key> order) { this(order); }
    public MinPQ(Key[] keys) { super(null, 1, Arrays.asList(keys)); }

    public Key min() { return best(); }
    public Key delMin() { return removeBest(); }
}
