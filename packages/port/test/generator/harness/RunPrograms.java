import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/** Compiles folders of programs and runs them. worker.ts describes the requests and the replies. */
public class RunPrograms {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);

    public static void main(String[] args) throws Exception {
        var output = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        System.setOut(new PrintStream(output, false, "UTF-8"));
        var requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line; (line = requests.readLine()) != null; ) {
            String[] words = line.split("\t", -1);
            Path folder = Path.of(words[0]);
            String ending = words.length == 1
                ? compile(folder)
                : run(folder, words[1], Arrays.copyOfRange(words, 2, words.length));
            System.out.print("\u001e" + ending + "\u001f");
            System.out.flush();
        }
    }

    /** Prints an error for each file that has one. javac then writes nothing, so the others are compiled again. */
    private static String compile(Path folder) throws IOException {
        // Joining strings inline spares each run the linking of its call sites.
        var options = List.of("-d", folder.toString(), "-cp", "", "-proc:none", "-nowarn", "-Xmaxerrs", "100000",
            "-XDshould-stop.ifError=FLOW", "-XDstringConcat=inline");
        var sources = new ArrayList<JavaFileObject>();
        FILES.getJavaFileObjects(folder.toFile().listFiles()).forEach(sources::add);
        while (!sources.isEmpty()) {
            var errors = new DiagnosticCollector<JavaFileObject>();
            if (COMPILER.getTask(null, FILES, errors, options, null, sources).call()) break;
            for (var error : errors.getDiagnostics()) {
                if (error.getKind() != Diagnostic.Kind.ERROR || !sources.remove(error.getSource())) continue;
                System.out.println(Path.of(error.getSource().getName()).getFileName() + ":" + error.getLineNumber()
                    + ": " + error.getMessage(Locale.ROOT).replaceAll("\\s+", " "));
            }
        }
        return "";
    }

    /** Each run loads the classes anew, so that their static fields start again. */
    private static String run(Path folder, String name, String[] args) throws ReflectiveOperationException {
        ClassLoader loader = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String wanted) throws ClassNotFoundException {
                try {
                    byte[] bytes = Files.readAllBytes(folder.resolve(wanted + ".class"));
                    return defineClass(wanted, bytes, 0, bytes.length);
                } catch (IOException e) {
                    throw new ClassNotFoundException(wanted, e);
                }
            }
        };
        try {
            loader.loadClass(name).getMethod("main", String[].class).invoke(null, (Object) args);
            return "";
        } catch (InvocationTargetException e) {
            return e.getCause().getClass().getName();
        } catch (ExceptionInInitializerError e) {
            return e.getClass().getName();
        }
    }
}
