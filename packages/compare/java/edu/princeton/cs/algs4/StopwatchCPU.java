package edu.princeton.cs.algs4;

import java.lang.management.ManagementFactory;

/** The stand-in's StopwatchCPU. */
public class StopwatchCPU {
    private final long start = nanoseconds();

    public double elapsedTime() { return (nanoseconds() - start) / 1e9; }

    private static long nanoseconds() { return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime(); }
}
