import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** Makes the calls that a file lists, as call-ports.js does. A line has a class, a method, 1 if it uses files, and the numbers of samples. */
public class CallMembers {
    public static void main(String[] args) throws Exception {
        System.setOut(new PrintStream(new BufferedOutputStream(System.out), false, "UTF-8"));
        for (String line : Files.readAllLines(Path.of(args[0]))) {
            String[] words = line.split(" ");
            int[] picks = Arrays.stream(words).skip(3).mapToInt(Integer::parseInt).toArray();
            if (words[2].equals("1")) resetFiles();
            try {
                Class.forName(words[0]).getMethod(words[1], int[].class).invoke(null, picks);
            } catch (InvocationTargetException e) {
                System.out.print("throws " + e.getCause());
            }
            System.out.print("\n-- end of call --\n");
        }
        System.out.flush();
    }

    static void resetFiles() throws IOException {
        for (File each : new File(".").listFiles()) delete(each);
        Files.writeString(Path.of("data.txt"), "12 ab\ncd");
        Files.createDirectory(Path.of("folder"));
    }

    static void delete(File file) {
        if (file.isDirectory()) for (File each : file.listFiles()) delete(each);
        file.delete();
    }
}
