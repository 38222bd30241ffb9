package harness;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.reflect.Field;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SecureDirectoryStream;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.DosFileAttributeView;
import java.nio.file.attribute.FileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.UserDefinedFileAttributeView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Keeps programs from changing files outside their copy. It guards the JDK's lowest methods, which all the others use. */
final class Guard {
    private static final Set<StandardOpenOption> WRITING =
        Set.of(StandardOpenOption.WRITE, StandardOpenOption.APPEND, StandardOpenOption.DELETE_ON_CLOSE);
    private static final List<Class<? extends FileAttributeView>> VIEWS = List.of(BasicFileAttributeView.class,
        PosixFileAttributeView.class, DosFileAttributeView.class, AclFileAttributeView.class, UserDefinedFileAttributeView.class);
    /** The bit of RandomAccessFile's mode that opens a file only for reading. */
    private static final int READ_ONLY = 1;
    private static final int MOST_LINKS = 40;

    private static Path copy, results;
    /** Whether anything in the copy may have changed since this was last cleared. */
    static volatile boolean hasWritten;

    private Guard() {}

    static void addHooks(JdkHooks hooks, Path copyFolder, Path resultsFolder) throws IOException {
        copy = copyFolder.toRealPath();
        results = resultsFolder.toRealPath();
        hooks.add(FileOutputStream.class, "open", (stream, arguments) -> checkOpen(arguments[0]));
        hooks.add(RandomAccessFile.class, "open", (file, arguments) -> {
            if (((int) arguments[1] & READ_ONLY) == 0) checkOpen(arguments[0]);
        });
        hooks.add(File.class, "createNewFile|delete|deleteOnExit|set[A-Z].*", (file, arguments) -> check(file));
        hooks.add(File.class, "mkdir", (file, arguments) -> checkNewFolder(file));
        hooks.add(File.class, "renameTo", (file, arguments) -> check(file, arguments[0]));
        hooks.add(File.class, "createTempFile", (none, arguments) -> check(arguments.length > 2 && arguments[2] != null ? arguments[2] : copy));
        hooks.add(ProcessBuilder.class, "start|startPipeline", (builder, arguments) -> refuse("tried to start another process, which could change any file"));
        addNioHooks(hooks);
    }

    private static void addNioHooks(JdkHooks hooks) throws IOException {
        List<Class<?>> provider = systemClassesOf(FileSystems.getDefault().provider());
        hooks.add(provider, "new(Byte|File|AsynchronousFile)Channel", (self, arguments) -> {
            if (arguments[1] instanceof Set<?> options && !Collections.disjoint(options, WRITING)) checkOpen(arguments[0]);
        });
        hooks.add(provider, "delete|deleteIfExists", (self, arguments) -> check(arguments[0]));
        hooks.add(provider, "createDirectory", (self, arguments) -> checkNewFolder(arguments[0]));
        hooks.add(provider, "copy", (self, arguments) -> check(arguments[1]));
        hooks.add(provider, "move|createLink", (self, arguments) -> check(arguments[0], arguments[1]));
        hooks.add(provider, "createSymbolicLink", (self, arguments) -> refuse("tried to make a link, which could lead outside its own folder"));
        List<Class<?>> views = new ArrayList<>();
        for (Class<? extends FileAttributeView> kind : VIEWS) {
            for (Class<?> type : systemClassesOf(Files.getFileAttributeView(copy, kind))) if (!views.contains(type)) views.add(type);
        }
        hooks.add(views, "set[A-Z].*|write|delete", (view, arguments) -> check(fileOf(view)));
        try (DirectoryStream<Path> folder = Files.newDirectoryStream(copy)) {
            if (folder instanceof SecureDirectoryStream) {
                hooks.add(folder.getClass(), "newByteChannel|delete.*|move|getFileAttributeView",
                    (stream, arguments) -> refuse("tried to reach a file through an open folder, which could be outside its own"));
            }
        }
    }

    /** An object's class, and those above it that belong to the system's own file code. */
    private static List<Class<?>> systemClassesOf(Object object) {
        List<Class<?>> types = new ArrayList<>();
        for (Class<?> type = object == null ? Object.class : object.getClass(); type.getName().startsWith("sun."); type = type.getSuperclass()) {
            types.add(type);
        }
        return types;
    }

    private static Object fileOf(Object view) {
        for (Class<?> type : systemClassesOf(view)) {
            try {
                Field file = type.getDeclaredField("file");
                file.setAccessible(true);
                return file.get(view);
            } catch (ReflectiveOperationException absent) {
                // A parent may have it.
            }
        }
        return copy.getRoot();
    }

    private static void checkOpen(Object file) {
        String name = String.valueOf(file);
        if (!name.equals("/dev/null") && !name.equalsIgnoreCase("nul")) check(file);
    }

    private static void checkNewFolder(Object folder) {
        if (!new File(String.valueOf(folder)).exists()) check(folder);
    }

    /** Each is a name, a File or a Path. The JDK itself refuses null, and a name that no file can have. */
    private static void check(Object... files) {
        for (Object file : files) {
            if (file == null || file.toString().indexOf('\0') >= 0) continue;
            try {
                Path path = Path.of(file.toString()).toAbsolutePath(), real = realPath(path, 0), entry = entryPath(path);
                if (real.startsWith(results) && entry.startsWith(results)) continue;
                hasWritten = true;
                if (real.startsWith(copy) && entry.startsWith(copy)) continue;
            } catch (InvalidPathException unknown) {
                // There is no telling where it leads.
            }
            refuse("tried to change \"" + file + "\", which is outside its own folder");
        }
    }

    /** Where a path leads, whether or not there is anything there yet. */
    private static Path realPath(Path path, int links) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            Path entry = entryPath(path);
            try {
                return links < MOST_LINKS ? realPath(entry.resolveSibling(Files.readSymbolicLink(entry)), links + 1) : entry;
            } catch (IOException isNoLink) {
                return entry;
            }
        }
    }

    /** Where a path's last part is, which may be a link. */
    private static Path entryPath(Path path) {
        return path.getParent() == null ? path : realPath(path.getParent(), 0).resolve(path.getFileName()).normalize();
    }

    private static void refuse(String attempt) {
        Trace.noteHere("refused", attempt);
        throw new SecurityException("The program " + attempt + ".");
    }
}
