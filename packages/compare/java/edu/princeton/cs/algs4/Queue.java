package edu.princeton.cs.algs4;

import standin.Chain;

/** The stand-in's Queue. */
public class Queue<Item> extends Chain<Item> {
    public void enqueue(Item item) { attach(item, false); }
    public Item dequeue() { return detach(); }
    public Item peek() { return front(); }

    @Override
    public String toString() { return joinItems(); }
}
