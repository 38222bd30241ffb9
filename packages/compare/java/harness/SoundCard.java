package harness;

import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.Line;
import javax.sound.sampled.SourceDataLine;
import standin.Loudspeaker;
import standin.SoundFiles;

/** Gives a course's StdAudio a sound card on the virtual clock. */
public final class SoundCard {
    private static Loudspeaker playing;

    private SoundCard() {}

    static void reset() {
        playing = Loudspeaker.mono;
    }

    static boolean isIntercepted(String owner, String name) {
        return owner.startsWith("StdAudio") && (name.startsWith("read") || name.startsWith("getRecording"));
    }

    /**
     * Samples go through the copy's own code, and what it sends to the card is what is heard. Their timing is
     * Loudspeaker's, and so is the playing of files, which a copy does on threads of its own in real time.
     */
    static Object run(LibraryMethod method, Object[] arguments) {
        Object first = arguments.length == 0 ? null : arguments[0];
        if (method.name.startsWith("read") && first instanceof String file && SoundFiles.isMidi(file)) {
            Trace.noteOnce("midi", "read");
            return SoundFiles.read(file);
        }
        if (ProgramLoader.isStandIn(method.ownerClass())) return method.invoke(null, arguments);
        Loudspeaker speaker = method.owner.equals("StdAudio") ? Loudspeaker.mono : Loudspeaker.stereo;
        switch (method.name) {
            case "play" -> {
                if (first instanceof String file) speaker.play(file);
                else playSamples(method, speaker, arguments);
            }
            case "playInBackground" -> speaker.start((String) first, false);
            case "loop", "loopInBackground" -> speaker.start((String) first, true);
            case "stopInBackground" -> speaker.stopBackground();
            case "drain", "close" -> speaker.drain();
            case "startRecording" -> speaker.startRecording();
            case "stopRecording" -> {
                speaker.stopRecording();
                return speaker.recorded(0);
            }
            case "getRecordingLeft" -> { return speaker.recorded(0); }
            case "getRecordingRight" -> { return speaker.recorded(1); }
            case "getRecordingMono" -> { return speaker.recordedMean(); }
            default -> { return method.invoke(null, arguments); }
        }
        return null;
    }

    private static void playSamples(LibraryMethod method, Loudspeaker speaker, Object[] arguments) {
        playing = speaker;
        method.invoke(null, arguments);
        Object left = arguments[0], right = arguments[arguments.length - 1];
        if (left instanceof Double sample) speaker.play(sample, (Double) right);
        else speaker.play((double[]) left, (double[]) right);
    }

    /** Takes the place of AudioSystem.getSourceDataLine. */
    public static SourceDataLine getSourceDataLine(AudioFormat format) {
        AudioFormat[] opened = {format};
        return (SourceDataLine) Proxy.newProxyInstance(null, new Class<?>[] {SourceDataLine.class}, (line, method, arguments) -> {
            if (method.getName().equals("open") && arguments != null) opened[0] = (AudioFormat) arguments[0];
            if (method.getName().equals("write")) return hear(opened[0], ByteBuffer.wrap((byte[]) arguments[0], (int) arguments[1], (int) arguments[2]));
            Class<?> type = method.getReturnType();
            if (type == boolean.class) return true;
            if (type == int.class) return Integer.MAX_VALUE;
            return type == long.class ? (Object) 0L : type == AudioFormat.class ? opened[0] : null;
        });
    }

    /** Takes the place of AudioSystem.getLine. */
    public static Line getLine(Line.Info info) {
        return getSourceDataLine(null);
    }

    private static int hear(AudioFormat format, ByteBuffer bytes) {
        if (format.getSampleSizeInBits() != 16 || format.getSampleRate() != SoundFiles.RATE) {
            Trace.noteOnce("unseen", "the library's sound is not of 16 bits at 44,100 Hz");
            return bytes.remaining();
        }
        ShortBuffer values = bytes.order(format.isBigEndian() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN).asShortBuffer();
        while (values.remaining() >= format.getChannels()) {
            short left = values.get();
            playing.hear(left, format.getChannels() == 1 ? left : values.get());
        }
        return bytes.remaining();
    }
}
