package standin;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** Lays all that one audio class plays on a stereo timeline. Times are in ticks of one sample from the start of the clock. */
public final class Loudspeaker {
    /** StdAudio's and StdAudioStereo's, which have a queue each. */
    public static Loudspeaker mono = new Loudspeaker(), stereo = new Loudspeaker();
    /** As in STDLIB_AUDIO's capture, nothing is kept past 30 minutes. */
    private static final int LAST_TICK = 30 * 60 * SoundFiles.RATE;
    /** How far a program may get ahead of what is heard: 0.1 s, checked once in 128 single samples. */
    private static final int LEAD = SoundFiles.RATE / 10, SAMPLES_PER_CHECK = 128;

    /** A stretch of the timeline: a file's sound, or with none, the samples from an index on. */
    private static final class Clip {
        short[] sound;
        int firstSample;
        long start, end;
        boolean isBackground;
    }

    private final double fullScale = Edition.number("fullScale");
    private final List<Clip> clips = new ArrayList<>();
    /** What the program played, and what a course's own StdAudio made of that. */
    private final Samples given = new Samples(), heard = new Samples();
    private Clip openClip;
    private long queuedUntil;
    private int samplesSinceCheck;
    private DoubleStream.Builder[] recording;
    private double[][] recorded;

    /** Pairs of 16-bit values. */
    private static final class Samples {
        short[] values = new short[0];
        int count;

        void add(short left, short right) {
            if (count == LAST_TICK) return;
            if (2 * count == values.length) values = Arrays.copyOf(values, 2 * Math.min(2 * count + LEAD, LAST_TICK));
            values[2 * count] = left;
            values[2 * count++ + 1] = right;
        }
    }

    private Loudspeaker() {}

    public static void reset() {
        mono = new Loudspeaker();
        stereo = new Loudspeaker();
    }

    public void play(double left, double right) {
        enqueue(left, right);
        if (++samplesSinceCheck == SAMPLES_PER_CHECK) waitWithLead(LEAD);
    }

    public void play(double[] left, double[] right) {
        Check.that(Check.present(left).length == Check.present(right).length, "the channels have different lengths");
        for (int i = 0; i < left.length; i++) enqueue(left[i], right[i]);
        if (left.length > 0) waitWithLead(LEAD);
    }

    public void play(String name) {
        short[] sound = SoundFiles.decode(name, 2);
        for (int side = 0; recording != null && side < 2; side++) {
            DoubleStream.of(this == mono ? SoundFiles.read(name) : SoundFiles.read(name, side)).forEach(recording[side]);
        }
        if (this == mono && Edition.has("playsFilesInBackground")) add(sound, now()).isBackground = true;
        else if (sound.length > 0) {
            queuedUntil = add(sound, Math.max(queuedUntil, now())).end;
            waitWithLead(0);
        }
    }

    /** What a course's own StdAudio really sent to the sound card for the next of the samples that it was given. */
    public void hear(short left, short right) {
        heard.add(left, right);
    }

    public void drain() {
        waitFor(queuedUntil);
    }

    public void start(String name, boolean loop) {
        Clip started = add(SoundFiles.decode(name, 2), now());
        started.isBackground = true;
        if (loop && started.sound.length > 0) started.end = Long.MAX_VALUE;
    }

    public void stopBackground() {
        for (Clip clip : clips) if (clip.isBackground) clip.end = Math.min(clip.end, now());
    }

    public void startRecording() {
        if (recording != null) throw new IllegalStateException("a recording has already started");
        recording = new DoubleStream.Builder[] {DoubleStream.builder(), DoubleStream.builder()};
    }

    public void stopRecording() {
        if (recording == null) throw new IllegalStateException("no recording has started");
        recorded = new double[][] {recording[0].build().toArray(), recording[1].build().toArray()};
        recording = null;
    }

    public double[] recorded(int side) {
        if (recorded == null) throw new IllegalStateException("no recording has been finished");
        return recorded[side].clone();
    }

    public double[] recordedMean() {
        double[] mean = recorded(0);
        Arrays.setAll(mean, i -> (mean[i] + recorded[1][i]) / 2);
        return mean;
    }

    /** A program that ends by itself is heard to the end of every sound in the background but a loop. */
    public static void waitForAll() {
        for (Loudspeaker speaker : List.of(mono, stereo)) {
            for (Clip clip : List.copyOf(speaker.clips)) if (clip.isBackground && clip.end != Long.MAX_VALUE) waitFor(clip.end);
        }
    }

    public static void saveTo(File file) {
        if (mono.clips.isEmpty() && stereo.clips.isEmpty()) return;
        int end = (int) Math.min(Math.max(now(), Math.max(mono.queuedUntil, stereo.queuedUntil)), LAST_TICK);
        short[] mixed = new short[2 * end];
        for (int from = 0; from < end; from += SoundFiles.RATE) {
            int[] sum = new int[2 * Math.min(SoundFiles.RATE, end - from)];
            mono.addTo(sum, from);
            stereo.addTo(sum, from);
            for (int i = 0; i < sum.length; i++) mixed[2 * from + i] = (short) Math.max(-32768, Math.min(sum[i], 32767));
        }
        SoundFiles.encode(file.getPath(), mixed, 2);
    }

    private void addTo(int[] sum, long from) {
        for (Clip clip : clips) {
            for (long tick = Math.max(from, clip.start); tick < Math.min(clip.end, from + sum.length / 2); tick++) {
                int index = clip.firstSample + (int) (tick - clip.start);
                short[] values = clip.sound != null ? clip.sound : index < heard.count ? heard.values : given.values;
                for (int side = 0; side < 2; side++) sum[2 * (int) (tick - from) + side] += values[(2 * index + side) % values.length];
            }
        }
    }

    private Clip add(short[] sound, long start) {
        Clip clip = new Clip();
        clip.sound = sound;
        clip.start = start;
        clip.end = start + (sound == null ? 0 : sound.length / 2);
        clips.add(clip);
        return clip;
    }

    private void enqueue(double left, double right) {
        long tick = Math.max(queuedUntil, now());
        short leftValue = valueOf(left, 0), rightValue = valueOf(right, 1);
        if (openClip == null || openClip.end != tick) {
            openClip = add(null, tick);
            openClip.firstSample = given.count;
        }
        given.add(leftValue, rightValue);
        queuedUntil = openClip.end = tick + 1;
    }

    private short valueOf(double sample, int side) {
        Check.that(!Double.isNaN(sample), "a sample is NaN");
        double clipped = Math.max(-1, Math.min(sample, 1));
        if (recording != null) recording[side].add(clipped);
        return SoundFiles.quantize(clipped, fullScale);
    }

    private void waitWithLead(int lead) {
        samplesSinceCheck = 0;
        waitFor(queuedUntil - lead);
    }

    private static void waitFor(long tick) {
        if (tick > now()) Clock.waitUntil(tick * 1000.0 / SoundFiles.RATE);
    }

    private static long now() {
        return Math.round(Clock.now() * SoundFiles.RATE / 1000);
    }
}
