package harness;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import standin.Settings;

/** Loads the program and its library, whether that is the course's or the stand-in, and patches both. */
final class ProgramLoader extends URLClassLoader {
    static final ProgramLoader INSTANCE = new ProgramLoader();

    /** A folder or jar of the class path. */
    private record Source(File file, String urlPrefix, boolean isLibrary) {}

    private final List<Source> sources = new ArrayList<>();
    private final Set<String> programClasses = ConcurrentHashMap.newKeySet();
    private final Set<String> standInClasses = ConcurrentHashMap.newKeySet();
    private final Set<String> standardNames = Set.copyOf(Settings.list("standard"));

    private ProgramLoader() {
        super(new URL[0], ClassLoader.getPlatformClassLoader());
        for (String name : Settings.list("classPath")) {
            File file = new File(name);
            try {
                URL url = file.toURI().toURL();
                addURL(url);
                sources.add(new Source(file, file.isDirectory() ? url.toString() : "jar:" + url + "!/", Settings.list("library").contains(name)));
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }
    }

    static boolean isProgramClass(String name) {
        return INSTANCE.programClasses.contains(name);
    }

    static boolean isStandIn(Class<?> type) {
        return INSTANCE.standInClasses.contains(type.getName());
    }

    /** The library's class of this simple name, in whichever package it is. */
    static Class<?> libraryClass(String simpleName) {
        return named(Settings.text("class." + simpleName));
    }

    static Class<?> named(String name) {
        try {
            return INSTANCE.loadClass(name);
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
        try (InputStream stream = new BufferedInputStream(url.openStream())) {
            ClassFile file = new ClassFile(stream);
            patch(file, name, sourceOf(url));
            Patches.applyToAny(file);
            byte[] bytes = file.toBytes();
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

    private void patch(ClassFile file, String name, Source source) {
        String simpleName = LibraryMethod.simpleName(name), outerName = simpleName.split("\\$")[0];
        if (source != null && !source.isLibrary) {
            programClasses.add(name);
            // A class that came compiled may name the library by the default package.
            for (String standard : standardNames) {
                String actual = Settings.text("class." + standard);
                if (!Settings.list("own").contains(standard) && !actual.equals(standard)) file.renameClass(standard, actual.replace('.', '/'));
            }
            return;
        }
        // A jar's manifest can add to the class path, and then the source is not one of ours.
        String origin = source == null ? "a jar that its manifest names" : source.file.getPath();
        if (origin.equals(Settings.text("standIn"))) standInClasses.add(name);
        if (simpleName.equals(outerName)) Trace.note("library", simpleName, origin);
        if (standardNames.contains(outerName)) Patches.applyToLibrary(file, name);
    }
}
