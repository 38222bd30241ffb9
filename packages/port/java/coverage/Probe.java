package coverage;

import harness.Observer;

/**
 * Notes what a run of an instrumented program reaches, and counts its steps (see src/check/coverage/java.ts).
 *
 * Each site has a few bits, for the cases that it has met. A method that is given a value returns it unchanged.
 */
public final class Probe {
    private static final int COMPARISON = 0, SUM = 1, DIFFERENCE = 2, PRODUCT = 3, QUOTIENT = 4, CAST = 5, SIZE = 6;
    /** Added to a kind whose result is a long, or is no whole number. */
    private static final int OF_LONGS = 8, OF_DOUBLES = 16;

    private static final String[] SETTINGS = Observer.setting().split(" ");
    private static final byte[] CASES = new byte[Integer.parseInt(SETTINGS[0])];
    private static final long MOST_STEPS = Long.parseLong(SETTINGS[1]);
    /** Whether a driver makes direct calls, so that running out of steps ends only one of them. */
    private static final boolean MAKES_CALLS = Boolean.parseBoolean(SETTINGS[2]);
    /** For each comparison, the two unequal operands that came nearest each other. */
    private static final double[] NEAREST = new double[2 * CASES.length];
    /** Left operands that wait for their right ones. It is a ring, since an exception leaves some behind. */
    private static final double[] WAITING = new double[1024];
    private static final StringBuilder CALLS = new StringBuilder();
    private static int waiting;
    private static long statements, steps, limit = MOST_STEPS;
    private static boolean isNew, ranOut;

    static {
        Observer.atEnd(new java.util.function.Supplier<String>() {
            public String get() {
                return report();
            }
        });
    }

    private Probe() {}

    /** A statement begins. */
    public static void at(int site, int cost) {
        statements++;
        meet(site, 1);
        spend(cost);
    }

    public static void spend(long cost) {
        if ((steps += cost) <= limit) return;
        ranOut = true;
        if (MAKES_CALLS) throw new Error("too many steps");
        Observer.stop();
    }

    public static boolean test(int site, boolean value) {
        meet(site, value ? 1 : 2);
        return value;
    }

    public static char left(char a) { WAITING[++waiting & 1023] = a; return a; }
    public static int left(int a) { WAITING[++waiting & 1023] = a; return a; }
    public static long left(long a) { WAITING[++waiting & 1023] = a; return a; }
    public static float left(float a) { WAITING[++waiting & 1023] = a; return a; }
    public static double left(double a) { WAITING[++waiting & 1023] = a; return a; }

    /** The operand that `left` was last given. */
    public static double left() { return WAITING[waiting-- & 1023]; }

    public static char right(int site, int kind, char b, double a) { note(site, kind, a, b); return b; }
    public static int right(int site, int kind, int b, double a) { note(site, kind, a, b); return b; }
    public static long right(int site, int kind, long b, double a) { note(site, kind, a, b); return b; }
    public static float right(int site, int kind, float b, double a) { note(site, kind, a, b); return b; }
    public static double right(int site, int kind, double b, double a) { note(site, kind, a, b); return b; }

    /** A direct call has ended. The next has steps of its own. */
    public static void endCall(boolean couldEnd) {
        CALLS.append(ranOut || !couldEnd ? 'x' : isNew ? '+' : '.');
        isNew = ranOut = false;
        limit = steps + MOST_STEPS;
    }

    private static void note(int site, int kind, double a, double b) {
        double largest = (kind & OF_DOUBLES) != 0 ? Double.MAX_VALUE : (kind & OF_LONGS) != 0 ? Long.MAX_VALUE : Integer.MAX_VALUE;
        switch (kind & 7) {
            case COMPARISON -> compare(site, a, b);
            case SUM -> meet(site, casesOf(a + b, largest) | (a != 0 && b != 0 ? 1 : 0));
            case DIFFERENCE -> meet(site, casesOf(a - b, largest) | (a != 0 && b != 0 ? 1 : 0));
            case PRODUCT -> meet(site, casesOf(a * b, largest) | (a != 0 && Math.abs(b) > 0 && Math.abs(b) != 1 ? 1 : 0));
            case QUOTIENT -> meet(site, b == 0 ? 2 : (a / b < 0 ? 4 : 1) << (a / b == Math.rint(a / b) ? 3 : 0));
            case CAST -> meet(site, b != b ? 16 : casesOf(b, largest) | (b != Math.rint(b) ? 1 : 0));
            case SIZE -> {
                meet(site, b < 0 ? 4 : b == 0 ? 2 : 1);
                spend((long) (Math.max(b, 0) * a));
            }
        }
    }

    /** Whether a result overflows, is negative, or is a long that a double cannot hold. */
    private static int casesOf(double result, double largest) {
        if (result > largest || result < -largest - 1) return 2;
        return (result < 0 ? 4 : 0) | (largest == Long.MAX_VALUE && Math.abs(result) > 0x1p53 ? 8 : 0);
    }

    private static void compare(int site, double a, double b) {
        meet(site, a < b ? 1 : a == b ? 2 : a > b ? 4 : 8);
        double nearest = Math.abs(NEAREST[2 * site] - NEAREST[2 * site + 1]);
        if (nearest != 0 && (a == b || !(Math.abs(a - b) < nearest))) return;
        NEAREST[2 * site] = a;
        NEAREST[2 * site + 1] = b;
    }

    private static void meet(int site, int cases) {
        if ((cases & ~CASES[site]) == 0) return;
        CASES[site] |= cases;
        isNew = true;
    }

    private static String report() {
        StringBuilder json = new StringBuilder("{\"steps\":").append(steps).append(",\"statements\":").append(statements);
        json.append(",\"ranOut\":").append(ranOut);
        json.append(",\"calls\":\"").append(CALLS).append("\",\"cases\":").append(java.util.Arrays.toString(CASES));
        json.append(",\"operands\":{");
        String comma = "";
        for (int site = 0; site < CASES.length; site++) {
            double a = NEAREST[2 * site], b = NEAREST[2 * site + 1];
            if (CASES[site] == 0 || !Double.isFinite(a) || !Double.isFinite(b)) continue;
            json.append(comma).append('"').append(site).append("\":[").append(a).append(',').append(b).append(']');
            comma = ",";
        }
        return json.append("}}").toString();
    }
}
