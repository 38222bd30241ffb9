package edu.princeton.cs.algs4;

import standin.Loudspeaker;
import standin.SoundFiles;

/** The stand-in's StdAudioStereo. It inherits nothing from StdAudio, since it has its own queue and is traced under its own name. */
public class StdAudioStereo {
    public static final int SAMPLE_RATE = SoundFiles.RATE;
    private static final Loudspeaker SPEAKER = Loudspeaker.stereo;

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

    public static void play(double left, double right) { SPEAKER.play(left, right); }
    public static void play(double[] left, double[] right) { SPEAKER.play(left, right); }
    public static double[] readLeft(String file) { return SoundFiles.read(file, 0); }
    public static double[] readRight(String file) { return SoundFiles.read(file, 1); }
    public static void save(String file, double[] left, double[] right) { SoundFiles.save(file, left, right); }
    public static void stopRecording() { SPEAKER.stopRecording(); }
    public static double[] getRecordingLeft() { return SPEAKER.recorded(0); }
    public static double[] getRecordingRight() { return SPEAKER.recorded(1); }
    public static double[] getRecordingMono() { return SPEAKER.recordedMean(); }
}
