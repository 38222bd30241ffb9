package edu.princeton.cs.algs4;

import standin.Chain;

/** The stand-in's Stack. */
public class Stack<Item> extends Chain<Item> {
    public void push(Item item) { attach(item, true); }
    public Item pop() { return detach(); }
    public Item peek() { return front(); }

    @Override
    public String toString() { return joinItems(); }
}
