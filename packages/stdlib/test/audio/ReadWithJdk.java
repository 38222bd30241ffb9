import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Converts each named file to 16-bit mono at 44100 Hz, as NAME.s16. A file that the JDK refuses gets none. */
public class ReadWithJdk {
    public static void main(String[] names) throws Exception {
        AudioFormat wanted = new AudioFormat(44100, 16, 1, true, false);
        for (String name : names) {
            try (AudioInputStream file = AudioSystem.getAudioInputStream(new File(name))) {
                Files.write(Path.of(name + ".s16"), AudioSystem.getAudioInputStream(wanted, file).readAllBytes());
            } catch (Exception refused) {
                System.out.println(name + ": " + refused);
            }
        }
    }
}
