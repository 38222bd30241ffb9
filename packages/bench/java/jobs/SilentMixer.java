import java.lang.reflect.*;
import javax.sound.sampled.*;
import javax.sound.sampled.spi.MixerProvider;

/** A sound device that takes everything at once, so that only the library's own work is timed. */
public class SilentMixer extends MixerProvider {
    private static final Mixer.Info INFO = new Mixer.Info("silent", "", "", "") {};

    /** Makes it the default device. The real StdAudio opens one even to read a file. */
    static void install() { System.setProperty(SourceDataLine.class.getName(), SilentMixer.class.getName()); }

    public Mixer.Info[] getMixerInfo() { return new Mixer.Info[] { INFO }; }
    public Mixer getMixer(Mixer.Info info) { return idle(Mixer.class); }

    private static <T> T idle(Class<T> type) {
        InvocationHandler handler = (self, method, args) -> switch (method.getName()) {
            case "isLineSupported" -> true;
            case "getMaxLines" -> AudioSystem.NOT_SPECIFIED;
            case "getLine" -> idle(SourceDataLine.class);
            case "write" -> args[2];
            default -> null;
        };
        return type.cast(Proxy.newProxyInstance(SilentMixer.class.getClassLoader(), new Class<?>[] { type }, handler));
    }
}
