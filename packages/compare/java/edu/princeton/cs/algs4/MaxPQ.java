package edu.princeton.cs.algs4;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import standin.Heap;

/** The stand-in's MaxPQ. */
public class MaxPQ<Key> extends Heap<Key> {
    public MaxPQ() { super(null, -1, List.of()); }
    public MaxPQ(int capacity) { this(); }
    public MaxPQ(Comparator<Key> order) { super(order, -1, List.of()); }
    public MaxPQ(int capacity, Comparator<Key> order) { this(order); }
    public MaxPQ(Key[] keys) { super(null, -1, Arrays.asList(keys)); }

    public Key max() { return best(); }
    public Key delMax() { return removeBest(); }
}
