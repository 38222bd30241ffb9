package harness;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Keeps javac warm for many programs. A request is a line of words between tabs, and its answer is a line of JSON. */
public final class Compiler {
    private Compiler() {}

    public static void main(String[] args) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String request; (request = requests.readLine()) != null; ) {
            String[] words = request.split("\t", -1), rest = Arrays.copyOfRange(words, 1, words.length);
            StringWriter said = new StringWriter();
            PrintWriter out = new PrintWriter(said);
            boolean ok = true;
            try {
                if (words[0].equals("javac")) ok = ToolProvider.findFirst("javac").orElseThrow().run(out, out, rest) == 0;
                else list(Path.of(rest[0]), out);
            } catch (IOException | RuntimeException error) {
                out.print(error);
                ok = false;
            }
            System.out.println("{\"ok\":" + ok + ",\"said\":" + Json.quote(said.toString()) + "}");
        }
    }

    /** Prints a line for each class in a jar or a folder: its name, the version of Java that it needs, and the names of its public methods. */
    private static void list(Path place, PrintWriter out) throws IOException {
        try (FileSystem jar = Files.isDirectory(place) ? null : FileSystems.newFileSystem(place);
             Stream<Path> files = Files.walk(jar == null ? place : jar.getPath("/"))) {
            Path root = jar == null ? place : jar.getPath("/");
            for (Path path : (Iterable<Path>) files::iterator) {
                String name = root.relativize(path).toString().replace('\\', '/');
                if (!name.endsWith(".class") || name.contains("$")) continue;
                ClassFile file = new ClassFile(Files.readAllBytes(path));
                if (!name.equals(file.className(file.self) + ".class")) continue;
                out.print(file.className(file.self).replace('/', '.') + " " + file.javaVersion());
                for (ClassFile.Member method : file.methods) if (Modifier.isPublic(method.access())) out.print(" " + file.text(method.name()));
                out.print('\n');
            }
        }
    }
}
