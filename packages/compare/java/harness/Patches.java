package harness;

import harness.ClassFile.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The changes made to classes as they load, so that random numbers, time, windows and sound are the tool's to control. */
final class Patches {
    private static final byte DUP = 0x59, ALOAD_0 = 0x2a, INVOKEVIRTUAL = (byte) 0xb6, INVOKESPECIAL = (byte) 0xb7, INVOKESTATIC = (byte) 0xb8, NEW = (byte) 0xbb;
    private static final Map<String, String> EVERYWHERE = Map.ofEntries(
        Map.entry("java/lang/Math.random()D", "harness/Randomness"),
        Map.entry("java/lang/StrictMath.random()D", "harness/Randomness"),
        Map.entry("java/util/Collections.shuffle(Ljava/util/List;)V", "harness/Randomness"),
        Map.entry("java/util/concurrent/ThreadLocalRandom.current()Ljava/util/concurrent/ThreadLocalRandom;", "harness/Randomness"),
        Map.entry("java/util/UUID.randomUUID()Ljava/util/UUID;", "harness/Randomness"),
        Map.entry("java/io/FileDescriptor.inLjava/io/FileDescriptor;", "harness/Input"),
        Map.entry("java/io/FileDescriptor.outLjava/io/FileDescriptor;", "harness/Output"),
        Map.entry("java/io/FileDescriptor.errLjava/io/FileDescriptor;", "harness/Output"),
        Map.entry("java/lang/System.currentTimeMillis()J", "harness/Calls"),
        Map.entry("java/lang/System.nanoTime()J", "harness/Calls"),
        Map.entry("java/lang/Thread.sleep(J)V", "harness/Calls"));
    private static final Map<String, String> INEXACT = new HashMap<>();
    private static final Map<String, String> IN_THE_LIBRARY = Map.of(
        "java/lang/System.currentTimeMillis()J", "standin/Clock",
        "javax/imageio/ImageIO.write(Ljava/awt/image/RenderedImage;Ljava/lang/String;Ljava/io/File;)Z", "standin/Images",
        "javax/imageio/ImageIO.read(Ljava/io/File;)Ljava/awt/image/BufferedImage;", "standin/Images",
        "javax/imageio/ImageIO.read(Ljava/net/URL;)Ljava/awt/image/BufferedImage;", "standin/Images",
        "javax/sound/sampled/AudioSystem.getLine(Ljavax/sound/sampled/Line$Info;)Ljavax/sound/sampled/Line;", "harness/SoundCard",
        "javax/sound/sampled/AudioSystem.getSourceDataLine(Ljavax/sound/sampled/AudioFormat;)Ljavax/sound/sampled/SourceDataLine;", "harness/SoundCard");
    private static final Map<String, String> WINDOW_CLASSES = Map.of(
        "javax/swing/JFrame", "harness/NoWindow",
        "java/awt/Frame", "harness/NoWindow",
        "java/awt/Toolkit", "harness/NoWindow$Toolkit");

    static {
        for (Method method : Inexact.class.getDeclaredMethods()) {
            if (!Modifier.isPublic(method.getModifiers())) continue;
            INEXACT.put("java/lang/Math." + method.getName() + "(" + "D".repeat(method.getParameterCount()) + ")D", "harness/Inexact");
        }
    }

    private Patches() {}

    /** For any class but the library's standard ones. */
    static void applyToProgram(ClassFile file) {
        file.redirect(EVERYWHERE);
        file.redirect(INEXACT);
        seedRandoms(file);
        redirectInstanceMethod(file, "java/util/concurrent/TimeUnit", "sleep", "J)V", "harness/Calls");
    }

    /** For one of the library's standard classes, or a class inside one. */
    static void applyToLibrary(ClassFile file, String className) {
        file.redirect(IN_THE_LIBRARY);
        WINDOW_CLASSES.forEach(file::renameClass);
        String simpleName = LibraryMethod.simpleName(className);
        Wrappers.wrap(file, className, method -> Calls.isWatched(simpleName, method));
        if (simpleName.equals("Draw")) registerInstances(file);
        if (simpleName.endsWith("Draw")) {
            redirectInstanceMethod(file, "java/awt/Graphics2D", "drawImage", "Ljava/awt/Image;IILjava/awt/image/ImageObserver;)Z", "harness/FrameCopies");
        }
        file.redirect(EVERYWHERE);
        // Every other generator is seeded from StdRandom's. The rest of the library gives no sine or logarithm to a program.
        if (simpleName.equals("StdRandom")) file.redirect(INEXACT);
        else seedRandoms(file);
    }

    /** Turns the seven bytes of `new Random()` into a call of Randomness.newRandom, and four that do nothing. */
    private static void seedRandoms(ClassFile file) {
        int constructor = file.findMethod("java/util/Random.<init>()V");
        if (constructor == 0) return;
        char factory = (char) file.addMethod("harness/Randomness", "newRandom", "()Ljava/util/Random;");
        for (Member method : file.methods) {
            byte[] bytes = file.codeOf(method);
            if (bytes == null) continue;
            ByteBuffer code = ByteBuffer.wrap(bytes);
            for (int at = ClassFile.CODE_START; at + 7 <= ClassFile.CODE_START + code.getInt(4); at++) {
                if (bytes[at] != NEW || bytes[at + 3] != DUP || bytes[at + 4] != INVOKESPECIAL || code.getChar(at + 5) != constructor) continue;
                code.put(at, INVOKESTATIC).putChar(at + 1, factory);
                Arrays.fill(bytes, at + 3, at + 7, (byte) 0);
            }
        }
    }

    /** Turns each call of a method into one of a static method of that name, which takes the receiver first. */
    private static void redirectInstanceMethod(ClassFile file, String owner, String name, String parameters, String substitute) {
        int original = file.findMethod(owner + "." + name + "(" + parameters);
        if (original == 0) return;
        char redirected = (char) file.addMethod(substitute, name, "(L" + owner + ";" + parameters);
        for (Member method : file.methods) {
            byte[] bytes = file.codeOf(method);
            if (bytes == null) continue;
            ByteBuffer code = ByteBuffer.wrap(bytes);
            for (int at = ClassFile.CODE_START; at + 3 <= ClassFile.CODE_START + code.getInt(4); at++) {
                if (bytes[at] == INVOKEVIRTUAL && code.getChar(at + 1) == original) code.put(at, INVOKESTATIC).putChar(at + 1, redirected);
            }
        }
    }

    /** A constructor cannot be wrapped, so the class gets a parent whose constructor registers each new instance. */
    private static void registerInstances(ClassFile file) {
        if (!file.className(file.parent).equals("java/lang/Object")) return;
        int oldSuper = file.findMethod("java/lang/Object.<init>()V");
        char newSuper = (char) file.addMethod("harness/Window$Registered", "<init>", "()V");
        file.parent = file.addClass("harness/Window$Registered");
        for (Member method : file.methods) {
            if (!file.text(method.name()).equals("<init>")) continue;
            ByteBuffer code = ByteBuffer.wrap(file.codeOf(method)).position(ClassFile.CODE_START);
            boolean callsSuper = code.get() == ALOAD_0 && code.get() == INVOKESPECIAL && code.getChar(code.position()) == oldSuper;
            if (callsSuper) code.putChar(newSuper);
        }
    }
}
