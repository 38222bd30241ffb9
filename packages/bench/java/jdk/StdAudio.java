import java.io.*;
import java.nio.*;
import javax.sound.sampled.*;

/** AudioSystem, converting to 16-bit mono. */
class StdAudio {
    static double[] read(String file) {
        AudioFormat mono = new AudioFormat(44100, 16, 1, true, false);
        try (AudioInputStream sound = AudioSystem.getAudioInputStream(mono, AudioSystem.getAudioInputStream(new File(file)))) {
            ShortBuffer values = ByteBuffer.wrap(sound.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
            double[] samples = new double[values.limit()];
            for (int i = 0; i < samples.length; i++) samples[i] = values.get(i) / 32768.0;
            return samples;
        } catch (IOException | UnsupportedAudioFileException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
