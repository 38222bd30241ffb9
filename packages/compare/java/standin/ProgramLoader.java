package standin;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Loads the program, and the course's library if there is one, with chance, time and exits sent to Hooks. */
final class ProgramLoader extends URLClassLoader {
    static final String ALGS4 = "edu.princeton.cs.algs4.";
    private static final String LIBRARY_CLASS = "(edu\\.princeton\\.cs\\..*|Std(In|Out|Draw|Audio|Random|Stats|ArrayIO)"
        + "|In|Out|Picture|Stopwatch)(\\$.*)?";
    private static final Set<String> PROGRAM_CLASSES = ConcurrentHashMap.newKeySet();
    private static final Set<String> HOOKED = Set.of(
        "java/lang/Math.random()D", "java/lang/StrictMath.random()D", "java/lang/System.exit(I)V",
        "java/lang/Thread.sleep(J)V");
    private static final Map<String, String> WINDOWLESS = Map.of(
        "javax/swing/JFrame", "standin/NoWindow", "java/awt/Frame", "standin/NoWindow",
        "java/awt/Toolkit", "standin/NoWindow$Toolkit");

    ProgramLoader() throws IOException {
        super(new URL[0], ProgramLoader.class.getClassLoader());
        for (File place : Settings.files("classes")) addURL(place.toURI().toURL());
    }

    static boolean isProgramClass(String name) {
        return PROGRAM_CLASSES.contains(name);
    }

    /** The course's classes come before the stand-in's, but for StdAudio, which would need a sound card. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        boolean ours = CourseLibrary.IN_USE && name.startsWith(ALGS4) && !name.equals(ALGS4 + "StdAudio");
        if (ours && findLoadedClass(name) == null && findResource(fileOf(name)) != null) return findClass(name);
        return super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        URL file = findResource(fileOf(name));
        if (file == null) throw new ClassNotFoundException(name);
        try (InputStream stream = file.openStream()) {
            boolean isLibrary = name.matches(LIBRARY_CLASS);
            byte[] bytes = patch(new ClassFile(stream.readAllBytes()), isLibrary);
            Class<?> loaded = defineClass(name, bytes, 0, bytes.length);
            if (!isLibrary) PROGRAM_CLASSES.add(name);
            else if (CourseLibrary.IN_USE) CourseLibrary.notice(loaded);
            return loaded;
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
    }

    private static byte[] patch(ClassFile file, boolean isLibrary) throws IOException {
        Set<String> hooked = new HashSet<>(HOOKED);
        String algs4 = ALGS4.replace('.', '/');
        if (CourseLibrary.IN_USE && isLibrary) {
            hooked.add("java/lang/System.currentTimeMillis()J");
            WINDOWLESS.forEach(file::renameClass);
        } else if (CourseLibrary.IN_USE) {
            for (String show : Set.of("StdDraw.show()V", "StdDraw.show(I)V")) hooked.addAll(Set.of(show, algs4 + show));
            file.renameClass("StdAudio", algs4 + "StdAudio");
        }
        file.redirect(hooked, "standin/Hooks");
        return file.toBytes();
    }

    private static String fileOf(String className) {
        return className.replace('.', '/') + ".class";
    }
}
