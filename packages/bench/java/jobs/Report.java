/** How a measured program tells its figures. */
class Report {
    /** Sends the time of some work and its digest, if it has one, and ends the program, even with a window open. */
    static void send(long nanoseconds, Double check) {
        System.err.println("report {\"seconds\": " + nanoseconds / 1e9 + ", \"check\": " + check + "}");
        System.exit(0);
    }
}
