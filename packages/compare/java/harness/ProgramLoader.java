package harness;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import standin.Settings;

/** Loads the program and its library, whether that is the course's or the stand-in, and patches both. */
final class ProgramLoader extends URLClassLoader {
    /** The run's own, so that no program finds a static field as another run left it. */
    static volatile ProgramLoader current;
    /** The library's standard classes, as they were patched for an earlier run, by their URLs. */
    private static final Map<String, byte[]> PATCHED = new ConcurrentHashMap<>();

    /** A folder or jar of the class path. */
    private record Source(File file, String urlPrefix, boolean isLibrary) {}

    final Map<LibraryMethod, LibraryMethod.Binding> bindings = new ConcurrentHashMap<>();
    private final List<Source> sources = new ArrayList<>();
    private final Set<String> programClasses = ConcurrentHashMap.newKeySet();
    private final Set<String> standInClasses = ConcurrentHashMap.newKeySet();
    private final Set<String> standardNames = Set.copyOf(Settings.list("standard"));

    private ProgramLoader() {
        super(new URL[0], ClassLoader.getPlatformClassLoader());
        List<String> library = Settings.list("library");
        for (String name : Settings.list("classPath")) {
            File file = new File(name);
            try {
                URL url = file.toURI().toURL();
                addURL(url);
                sources.add(new Source(file, file.isDirectory() ? url.toString() : "jar:" + url + "!/", library.contains(name)));
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }
    }

    static void reset() {
        current = new ProgramLoader();
    }

    static boolean isProgramClass(String name) {
        return current.programClasses.contains(name);
    }

    static boolean isStandIn(Class<?> type) {
        return current.standInClasses.contains(type.getName());
    }

    /** The library's class of this simple name, in whichever package it is. */
    static Class<?> libraryClass(String simpleName) {
        return named(Settings.text("class." + simpleName));
    }

    static Class<?> named(String name) {
        try {
            return current.loadClass(name);
        } catch (ClassNotFoundException error) {
            throw new LinkageError("the library has no class " + name, error);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.startsWith("harness.") || name.startsWith("standin.")) return ProgramLoader.class.getClassLoader().loadClass(name);
        String path = name.replace('.', '/') + ".class";
        URL url = findResource(path);
        if (url == null) throw new ClassNotFoundException(name);
        try {
            byte[] bytes = patched(url, name, sourceOf(url));
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
    }

    /** One folder of the class path may lie inside another, so the longest match counts. */
    private Source sourceOf(URL url) {
        Source best = null;
        for (Source source : sources) {
            boolean isLonger = best == null || source.urlPrefix.length() > best.urlPrefix.length();
            if (isLonger && url.toString().startsWith(source.urlPrefix)) best = source;
        }
        return best;
    }

    private byte[] patched(URL url, String name, Source source) throws IOException {
        boolean isProgram = source != null && !source.isLibrary;
        if (isProgram) programClasses.add(name);
        else if (noteLibraryClass(name, source)) return patchedStandard(url, name);
        ClassFile file = read(url);
        if (isProgram) nameTheLibrary(file);
        Habits.note(file);
        Patches.applyToProgram(file);
        return file.toBytes();
    }

    /** Returns whether it is one of the standard classes, or a class inside one. */
    private boolean noteLibraryClass(String name, Source source) {
        String simpleName = LibraryMethod.simpleName(name), outerName = simpleName.split("\\$")[0];
        // A jar's manifest can add to the class path, and then the source is not one of ours.
        String origin = source == null ? "a jar that its manifest names" : source.file.getPath();
        if (origin.equals(Settings.text("standIn"))) standInClasses.add(name);
        if (simpleName.equals(outerName)) Trace.note("library", simpleName, origin);
        return standardNames.contains(outerName);
    }

    private static byte[] patchedStandard(URL url, String name) throws IOException {
        if (!PATCHED.containsKey(url.toString())) {
            ClassFile file = read(url);
            Patches.applyToLibrary(file, name);
            PATCHED.put(url.toString(), file.toBytes());
        }
        return PATCHED.get(url.toString());
    }

    /** A class that came compiled may name the library by the default package. */
    private void nameTheLibrary(ClassFile file) {
        List<String> own = Settings.list("own");
        for (String standard : standardNames) {
            String actual = Settings.text("class." + standard);
            if (!own.contains(standard) && !actual.equals(standard)) file.renameClass(standard, actual.replace('.', '/'));
        }
    }

    private static ClassFile read(URL url) throws IOException {
        try (InputStream stream = url.openStream()) {
            return new ClassFile(stream.readAllBytes());
        }
    }
}
