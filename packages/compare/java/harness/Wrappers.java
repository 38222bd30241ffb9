package harness;

import harness.ClassFile.Attribute;
import harness.ClassFile.Member;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Renames some of a library class's methods, and puts in the place of each one that hands the call to Calls. */
final class Wrappers {
    static final String SUFFIX = "$real";
    private static final int ACONST_NULL = 0x01, BIPUSH = 0x10, SIPUSH = 0x11, ILOAD = 0x15, ALOAD_0 = 0x2a, AASTORE = 0x53,
        DUP = 0x59, IRETURN = 0xac, RETURN = 0xb1, INVOKEVIRTUAL = 0xb6, INVOKESTATIC = 0xb8, ANEWARRAY = 0xbd, CHECKCAST = 0xc0;
    private static final String PRIMITIVES = "ZBCSIJFD";
    private static final String[] NAMES = {"boolean", "byte", "char", "short", "int", "long", "float", "double"};
    private static final String[] BOXES = {"Boolean", "Byte", "Character", "Short", "Integer", "Long", "Float", "Double"};
    static final int MOST_STACK = 8;
    private static final int MOST_CODE = 4096;

    private final ClassFile file;
    private final ByteBuffer code = ByteBuffer.allocate(MOST_CODE);

    private Wrappers(ClassFile file) {
        this.file = file;
    }

    /** The class's own calls go straight to the renamed methods, so only others' calls are seen. */
    static void wrap(ClassFile file, String className, Predicate<String> isWatched) {
        file.renameOwnCalls(isWatched, SUFFIX);
        for (int i = 0, count = file.methods.size(); i < count; i++) {
            Member method = file.methods.get(i);
            String name = file.text(method.name()), descriptor = file.text(method.descriptor());
            if (!isWatched.test(name)) continue;
            file.methods.set(i, new Member(method.access(), file.addText(name + SUFFIX), method.descriptor(), method.attributes()));
            int id = Calls.register(new LibraryMethod(className, name, descriptor));
            Attribute code = new Attribute(file.addText("Code"), new Wrappers(file).write(id, method, descriptor));
            file.methods.add(new Member(method.access() & ~Modifier.SYNCHRONIZED, method.name(), method.descriptor(), List.of(code)));
        }
    }

    /** The instructions of `Gate.enter(id, this, new Object[] {…})`, for the start of a method. */
    static byte[] callOfGate(ClassFile file, int id, Member method) {
        Wrappers writer = new Wrappers(file);
        writer.pushCall(id, method);
        writer.wide(INVOKESTATIC, file.addMethod("boot/Gate", "enter", "(ILjava/lang/Object;[Ljava/lang/Object;)V"));
        return Arrays.copyOf(writer.code.array(), writer.code.position());
    }

    /** `return Calls.call(id, this, new Object[] {…})`. With no branch, it needs no stack map. */
    private byte[] write(int id, Member method, String descriptor) {
        code.position(ClassFile.CODE_START);
        int slots = pushCall(id, method);
        wide(INVOKESTATIC, file.addMethod("harness/Calls", "call", "(ILjava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;"));
        writeReturn(descriptor.substring(descriptor.indexOf(')') + 1));
        code.putChar(0, (char) MOST_STACK).putChar(2, (char) slots).putInt(4, code.position() - ClassFile.CODE_START);
        // Four zero bytes follow: no exception handlers, and no attributes.
        return Arrays.copyOf(code.array(), code.position() + 4);
    }

    /** Pushes the id, the target and an array of the arguments. Returns how many local variables those take. */
    private int pushCall(int id, Member method) {
        List<String> types = parametersIn(file.text(method.descriptor()));
        int slot = Modifier.isStatic(method.access()) ? 0 : 1;
        wide(SIPUSH, id);
        bytes(slot == 0 ? ACONST_NULL : ALOAD_0, BIPUSH, types.size());
        wide(ANEWARRAY, file.addClass("java/lang/Object"));
        for (int i = 0; i < types.size(); i++) {
            String type = types.get(i);
            bytes(DUP, BIPUSH, i, ILOAD + family(type), slot);
            if (type.length() == 1) wide(INVOKESTATIC, file.addMethod(box(type), "valueOf", "(" + type + ")L" + box(type) + ";"));
            bytes(AASTORE);
            slot += type.equals("J") || type.equals("D") ? 2 : 1;
        }
        return slot;
    }

    private void writeReturn(String type) {
        if (type.equals("V")) {
            bytes(RETURN);
            return;
        }
        boolean isPrimitive = type.length() == 1;
        wide(CHECKCAST, file.addClass(isPrimitive ? box(type) : type.startsWith("L") ? type.substring(1, type.length() - 1) : type));
        if (isPrimitive) wide(INVOKEVIRTUAL, file.addMethod(box(type), NAMES[PRIMITIVES.indexOf(type)] + "Value", "()" + type));
        bytes(IRETURN + family(type));
    }

    private static List<String> parametersIn(String descriptor) {
        String all = descriptor.substring(1, descriptor.indexOf(')'));
        List<String> types = new ArrayList<>();
        for (int start = 0, end = 0; start < all.length(); start = end) {
            while (all.charAt(end) == '[') end++;
            end = 1 + (all.charAt(end) == 'L' ? all.indexOf(';', end) : end);
            types.add(all.substring(start, end));
        }
        return types;
    }

    /** Loads and returns each come in the order int, long, float, double, reference. */
    private static int family(String type) {
        return type.length() > 1 ? 4 : 1 + "JFD".indexOf(type);
    }

    private static String box(String type) {
        return "java/lang/" + BOXES[PRIMITIVES.indexOf(type)];
    }

    private void bytes(int... values) {
        for (int value : values) code.put((byte) value);
    }

    private void wide(int opcode, int operand) {
        code.put((byte) opcode).putChar((char) operand);
    }
}
