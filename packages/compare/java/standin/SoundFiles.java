package standin;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Sound files, read and written by javax.sound. */
public final class SoundFiles {
    public static final int RATE = 44100;

    private SoundFiles() {}

    public static double[] read(String name) {
        short[] values = decode(name, 1);
        double[] samples = new double[values.length];
        for (int i = 0; i < values.length; i++) samples[i] = values[i] / 32768.0;
        return samples;
    }

    public static void save(String name, double[] samples) {
        short[] values = new short[Check.present(samples).length];
        for (int i = 0; i < values.length; i++) values[i] = quantize(samples[i]);
        encode(name, values, 1);
    }

    static short quantize(double sample) {
        return sample == 1 ? Short.MAX_VALUE : (short) (int) (sample * 32768);
    }

    static short[] decode(String name, int channels) {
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
