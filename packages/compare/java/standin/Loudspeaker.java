package standin;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** Lays all that is played on one stereo timeline. Times are in ticks of one sample from the start of the clock. */
public final class Loudspeaker {
    /** As in STDLIB_AUDIO's capture, nothing is kept past 30 minutes. */
    private static final int LAST_TICK = 30 * 60 * SoundFiles.RATE;
    /** How far a program may get ahead of what is heard: 0.1 s, looked at once in 128 single samples. */
    private static final int LEAD = SoundFiles.RATE / 10, SINGLES_PER_LOOK = 128;

    private static final class Background {
        final long start = now();
        short[] sound;
        long end;
    }

    private static final List<Background> BACKGROUND = new ArrayList<>();
    private static short[] timeline = new short[0];
    private static long queuedUntil;
    private static int singles;
    private static DoubleStream.Builder recording;

    private Loudspeaker() {}

    public static void play(double sample) {
        enqueue(sample);
        if (++singles == SINGLES_PER_LOOK) waitWithLead(LEAD);
    }

    public static void play(double[] samples) {
        for (double sample : Check.present(samples)) enqueue(sample);
        waitWithLead(LEAD);
    }

    public static void playToEnd(String name) {
        short[] sound = SoundFiles.decode(name, 2);
        if (recording != null) DoubleStream.of(SoundFiles.read(name)).forEach(recording);
        for (int i = 0; i < sound.length; i += 2) enqueue(sound[i], sound[i + 1]);
        waitWithLead(0);
    }

    public static void drain() {
        waitFor(queuedUntil);
    }

    public static void start(String name, boolean loop) {
        Background started = new Background();
        started.sound = SoundFiles.decode(name, 2);
        started.end = loop ? Long.MAX_VALUE : started.start + started.sound.length / 2;
        if (started.sound.length > 0) BACKGROUND.add(started);
    }

    public static void stopBackground() {
        for (Background playing : BACKGROUND) playing.end = Math.min(playing.end, now());
    }

    public static void startRecording() {
        if (recording != null) throw new IllegalStateException("a recording has already started");
        recording = DoubleStream.builder();
    }

    public static double[] stopRecording() {
        if (recording == null) throw new IllegalStateException("no recording has started");
        double[] samples = recording.build().toArray();
        recording = null;
        return samples;
    }

    /** A program that ends by itself is heard to the end of every sound but a loop. */
    static void waitForBackground() {
        for (Background playing : BACKGROUND) if (playing.end != Long.MAX_VALUE) waitFor(playing.end);
    }

    static void saveTo(File file) {
        if (queuedUntil == 0 && BACKGROUND.isEmpty()) return;
        int end = (int) Math.min(Math.max(now(), queuedUntil), LAST_TICK);
        short[] mixed = Arrays.copyOf(timeline, 2 * end);
        int[] sum = new int[2 * SoundFiles.RATE];
        for (int from = 0; from < mixed.length; from += sum.length) {
            int to = Math.min(from + sum.length, mixed.length);
            for (int i = from; i < to; i++) sum[i - from] = mixed[i];
            for (Background playing : BACKGROUND) {
                for (long i = Math.max(from, 2 * playing.start); i < to && i / 2 < playing.end; i++) {
                    sum[(int) i - from] += playing.sound[(int) ((i - 2 * playing.start) % playing.sound.length)];
                }
            }
            for (int i = from; i < to; i++) mixed[i] = (short) Math.max(-32768, Math.min(sum[i - from], 32767));
        }
        SoundFiles.encode(file.getPath(), mixed, 2);
    }

    private static void enqueue(double sample) {
        Check.that(!Double.isNaN(sample), "a sample is NaN");
        double clipped = Math.max(-1, Math.min(sample, 1));
        if (recording != null) recording.add(clipped);
        enqueue(SoundFiles.quantize(clipped), SoundFiles.quantize(clipped));
    }

    private static void enqueue(short left, short right) {
        long tick = Math.max(queuedUntil, now());
        queuedUntil = tick + 1;
        if (tick >= LAST_TICK) return;
        if (2 * tick >= timeline.length) timeline = Arrays.copyOf(timeline, 2 * (int) Math.min(2 * tick + LEAD, LAST_TICK));
        timeline[2 * (int) tick] = left;
        timeline[2 * (int) tick + 1] = right;
    }

    private static void waitWithLead(int lead) {
        singles = 0;
        waitFor(queuedUntil - lead);
    }

    private static void waitFor(long tick) {
        Clock.waitUntil(tick * 1000.0 / SoundFiles.RATE);
    }

    private static long now() {
        return Math.round(Clock.now() * SoundFiles.RATE / 1000);
    }
}
