import javax.sound.sampled.*;

public class StdAudio {
    private static final SourceDataLine LINE;

    static {
        try {
            AudioFormat format = new AudioFormat(44100, 16, 1, true, true);
            LINE = (SourceDataLine) AudioSystem.getLine(new DataLine.Info(SourceDataLine.class, format));
            LINE.open(format);
            LINE.start();
        } catch (LineUnavailableException error) {
            throw new Error(error);
        }
    }

    public static void play(double sample) {
        int value = (int) (sample * Traits.VOLUME * 32767);
        LINE.write(new byte[] {(byte) (value >> 8), (byte) value}, 0, 2);
    }
}
