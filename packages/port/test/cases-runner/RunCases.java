import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Runs the programs that runs.txt lists. Each line has a folder of sources, a class, and its arguments. */
public class RunCases {
    public static void main(String[] args) throws Exception {
        System.setOut(new PrintStream(System.out, false, "UTF-8"));
        Map<String, ClassLoader> loaders = new HashMap<>();
        for (String line : Files.readAllLines(Path.of("runs.txt"))) {
            String[] words = line.split(" ");
            if (!loaders.containsKey(words[0])) loaders.put(words[0], compile(Path.of(words[0])));
            Method main = loaders.get(words[0]).loadClass(words[1]).getMethod("main", String[].class);
            main.setAccessible(true);
            try {
                main.invoke(null, (Object) Arrays.copyOfRange(words, 2, words.length));
            } catch (InvocationTargetException e) {
                System.out.print("throws " + e.getCause().getClass().getSimpleName());
            } catch (LinkageError e) {
                System.out.print("throws " + e.getClass().getSimpleName());
            }
            System.out.print("\n-- end of run --\n");
        }
        System.out.flush();
    }

    private static ClassLoader compile(Path folder) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-encoding", "UTF-8", "-nowarn", "-proc:none"));
        try (Stream<Path> files = Files.walk(folder)) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
        }
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)) != 0)
            throw new IllegalArgumentException("The Java in " + folder + " does not compile");
        return new URLClassLoader(new URL[] { folder.toUri().toURL() }, ClassLoader.getPlatformClassLoader());
    }
}
