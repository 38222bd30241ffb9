package edu.princeton.cs.algs4;

import standin.Loudspeaker;
import standin.Settings;
import standin.SoundFiles;
import standin.Trace;

/** The stand-in's StdAudio: each call is traced, then handed to Loudspeaker. */
public class StdAudio {
    public static final int SAMPLE_RATE = SoundFiles.RATE;

    public static void play(double sample) { trace("play", sample); Loudspeaker.play(sample); }
    public static void play(double[] samples) { trace("play", samples); Loudspeaker.play(samples); }
    public static void play(String file) {
        trace("play", file);
        if (Settings.CLASSIC) Loudspeaker.start(file, false);
        else Loudspeaker.playToEnd(file);
    }
    public static void playInBackground(String file) {
        trace("playInBackground", file);
        Loudspeaker.start(file, false);
    }
    public static void loopInBackground(String file) { trace("loopInBackground", file); Loudspeaker.start(file, true); }
    public static void loop(String file) { trace("loop", file); Loudspeaker.start(file, true); }
    public static void stopInBackground() { trace("stopInBackground"); Loudspeaker.stopBackground(); }
    public static void drain() { trace("drain"); Loudspeaker.drain(); }
    public static void close() { trace("close"); Loudspeaker.drain(); }
    public static void save(String file, double[] samples) {
        trace("save", file, samples);
        SoundFiles.save(file, samples);
    }
    public static void startRecording() { trace("startRecording"); Loudspeaker.startRecording(); }
    public static double[] stopRecording() { trace("stopRecording"); return Loudspeaker.stopRecording(); }
    public static double[] read(String file) { return SoundFiles.read(file); }

    private static void trace(String method, Object... arguments) {
        Trace.call("StdAudio." + method, arguments);
    }
}
