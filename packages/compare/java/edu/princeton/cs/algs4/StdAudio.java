package edu.princeton.cs.algs4;

import standin.Loudspeaker;
import standin.SoundFiles;

/** The stand-in's StdAudio. */
public class StdAudio {
    public static final int SAMPLE_RATE = SoundFiles.RATE;
    private static final Loudspeaker SPEAKER = Loudspeaker.mono;

    public static void play(double sample) { SPEAKER.play(sample, sample); }
    public static void play(double[] samples) { SPEAKER.play(samples, samples); }
    public static void play(String file) { SPEAKER.play(file); }
    public static void playInBackground(String file) { SPEAKER.start(file, false); }
    public static void loopInBackground(String file) { SPEAKER.start(file, true); }
    public static void stopInBackground() { SPEAKER.stopBackground(); }
    public static void drain() { SPEAKER.drain(); }
    public static void startRecording() { SPEAKER.startRecording(); }
    public static double[] read(String file) { return SoundFiles.read(file); }
    public static void save(String file, double[] samples) { SoundFiles.save(file, samples); }

    public static double[] stopRecording() { SPEAKER.stopRecording(); return SPEAKER.recorded(0); }
    public static void loop(String file) { SPEAKER.start(file, true); }
    public static void close() { SPEAKER.drain(); }
}
