import java.io.*;
import java.nio.*;
import javax.sound.sampled.*;

/** AudioSystem, converting to 16-bit mono, and a line that takes samples a buffer at a time. */
class StdAudio {
    private static final ByteBuffer QUEUE = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);
    private static SourceDataLine line;

    static void play(double sample) {
        QUEUE.putShort((short) Math.max(-32768, Math.min(32768 * sample, 32767)));
        if (QUEUE.hasRemaining()) return;
        try {
            if (line == null) line = AudioSystem.getSourceDataLine(new AudioFormat(44100, 16, 1, true, false));
        } catch (LineUnavailableException e) {
            throw new IllegalStateException(e);
        }
        line.write(QUEUE.array(), 0, QUEUE.capacity());
        QUEUE.clear();
    }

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
