package edu.princeton.cs.algs4;

import standin.Clock;

/** The stand-in's Stopwatch, on the virtual clock. */
public class Stopwatch {
    private final double start = Clock.now();

    public double elapsedTime() { return Math.round(Clock.now() - start) / 1000.0; }
}
