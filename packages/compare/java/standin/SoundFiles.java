package standin;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MidiSystem;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Sound files, read and written by javax.sound. */
public final class SoundFiles {
    public static final int RATE = 44100;
    /** The JDK gives a tune its whole seconds and this many more. */
    private static final int MIDI_TAIL_SECONDS = 4;
    /** Runs for each MIDI file that is played. */
    public static Runnable onMidi = () -> {};

    private SoundFiles() {}

    /** The average of a file's channels. */
    public static double[] read(String name) {
        if (Edition.has("averagesExactly") && !isMidi(name) && isCdQuality(name)) {
            double[] left = read(name, 0), right = read(name, 1);
            Arrays.setAll(left, i -> (left[i] + right[i]) / 2);
            return left;
        }
        return toSamples(decode(name, 1), 0, 1);
    }

    /** The left channel, 0, or the right. */
    public static double[] read(String name, int side) {
        return toSamples(decode(name, 2), side, 2);
    }

    private static double[] toSamples(short[] values, int first, int step) {
        double fullScale = Edition.number("fullScale");
        double[] samples = new double[values.length / step];
        Arrays.setAll(samples, i -> values[first + step * i] / fullScale);
        return samples;
    }

    private static boolean isCdQuality(String name) {
        try {
            AudioFormat format = AudioSystem.getAudioFileFormat(Resources.load(name)).getFormat();
            return format.getChannels() == 2 && format.getSampleSizeInBits() == 16 && format.getSampleRate() == RATE;
        } catch (IOException | UnsupportedAudioFileException error) {
            throw Resources.failure("read", name, error);
        }
    }

    public static void save(String name, double[]... channels) {
        int length = Check.present(channels[0]).length;
        Check.that(Check.present(channels[channels.length - 1]).length == length, "the channels have different lengths");
        double fullScale = Edition.number("fullScale");
        short[] values = new short[length * channels.length];
        for (int i = 0; i < values.length; i++) values[i] = quantize(channels[i % channels.length][i / channels.length], fullScale);
        encode(name, values, channels.length);
    }

    static short quantize(double sample, double fullScale) {
        return sample == 1 ? Short.MAX_VALUE : (short) (int) (sample * fullScale);
    }

    public static boolean isMidi(String name) {
        try (InputStream file = Resources.open(name)) {
            return new String(file.readNBytes(12), StandardCharsets.ISO_8859_1).matches("(?s)MThd.*|RIFF....RMID");
        } catch (IOException | IllegalArgumentException unreadable) {
            return false;
        }
    }

    /** No two synthesisers give the same samples, so on both sides a tune is silence of its length. */
    private static short[] silenceFor(String name, int channels) {
        onMidi.run();
        try {
            byte[] bytes = Resources.load(name).readAllBytes();
            int start = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("MThd");
            long microseconds = MidiSystem.getSequence(new ByteArrayInputStream(bytes, start, bytes.length)).getMicrosecondLength();
            return new short[channels * RATE * (int) (microseconds / 1_000_000 + MIDI_TAIL_SECONDS)];
        } catch (IOException | InvalidMidiDataException error) {
            throw Resources.failure("read", name, error);
        }
    }

    static short[] decode(String name, int channels) {
        if (isMidi(name)) return silenceFor(name, channels);
        try (AudioInputStream file = AudioSystem.getAudioInputStream(Resources.load(name))) {
            // The JDK expands µ-law and A-law only at their own rate, and into their own channels.
            boolean isCompanded = file.getFormat().getEncoding().toString().endsWith("LAW");
            AudioInputStream linear = isCompanded ? AudioSystem.getAudioInputStream(AudioFormat.Encoding.PCM_SIGNED, file) : file;
            byte[] bytes = AudioSystem.getAudioInputStream(format(channels), linear).readAllBytes();
            short[] values = new short[bytes.length / 2];
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(values);
            return values;
        } catch (IOException | UnsupportedAudioFileException error) {
            throw Resources.failure("read", name, error);
        }
    }

    static void encode(String name, short[] values, int channels) {
        AudioFileFormat.Type type = switch (Resources.extension(name)) {
            case "wav" -> AudioFileFormat.Type.WAVE;
            case "au" -> AudioFileFormat.Type.AU;
            case "aif", "aiff" -> AudioFileFormat.Type.AIFF;
            default -> throw new IllegalArgumentException(name + " has no known sound type");
        };
        ByteBuffer bytes = ByteBuffer.allocate(2 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asShortBuffer().put(values);
        var stream = new AudioInputStream(new ByteArrayInputStream(bytes.array()), format(channels), values.length / channels);
        try {
            AudioSystem.write(stream, type, new File(name));
        } catch (IOException error) {
            throw Resources.failure("write", name, error);
        }
    }

    private static AudioFormat format(int channels) {
        return new AudioFormat(RATE, 16, channels, true, false);
    }
}
