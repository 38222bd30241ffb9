package edu.princeton.cs.algs4;

import standin.Chain;

/** The stand-in's Bag. */
public class Bag<Item> extends Chain<Item> {
    public void add(Item item) { attach(item, true); }
}
