package harness;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** A class file whose constants and methods can be edited (JVM specification, chapter 4). */
final class ClassFile {
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10, INTERFACE_METHOD = 11, NAME_AND_TYPE = 12;
    /** The size in bytes of each kind of constant, by its tag. */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    /** The bytes of a Code attribute that come before its instructions. */
    static final int CODE_START = 8;

    private record Constant(int tag, String text, byte[] bytes) {
        /** The nth of the pool indexes that this constant holds. */
        int index(int n) { return ByteBuffer.wrap(bytes).getChar(2 * n); }
        void setIndex(int n, int index) { ByteBuffer.wrap(bytes).putChar(2 * n, (char) index); }
    }

    record Attribute(int name, byte[] bytes) {}

    /** A field or a method. Its name and descriptor are indexes of the pool. */
    record Member(int access, int name, int descriptor, List<Attribute> attributes) {}

    private static final Constant UNUSED = new Constant(0, null, null);
    private final List<Constant> pool = new ArrayList<>(List.of(UNUSED));
    private final byte[] header;
    private final int access;
    private final byte[] interfaces;
    private final List<Member> fields;
    private final byte[] rest;
    final int self;
    int parent;
    final List<Member> methods;

    ClassFile(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        header = in.readNBytes(8);
        for (int count = in.readUnsignedShort(); pool.size() < count; ) {
            int tag = in.readUnsignedByte();
            pool.add(tag == UTF8 ? new Constant(tag, in.readUTF(), null) : new Constant(tag, null, in.readNBytes(SIZES[tag])));
            if (tag == LONG || tag == DOUBLE) pool.add(UNUSED);
        }
        access = in.readUnsignedShort();
        self = in.readUnsignedShort();
        parent = in.readUnsignedShort();
        interfaces = in.readNBytes(2 * in.readUnsignedShort());
        fields = readMembers(in);
        methods = readMembers(in);
        rest = in.readAllBytes();
    }

    private static List<Member> readMembers(DataInputStream in) throws IOException {
        List<Member> members = new ArrayList<>();
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            Member member = new Member(in.readUnsignedShort(), in.readUnsignedShort(), in.readUnsignedShort(), new ArrayList<>());
            for (int count = in.readUnsignedShort(); count > 0; count--) {
                member.attributes.add(new Attribute(in.readUnsignedShort(), in.readNBytes(in.readInt())));
            }
            members.add(member);
        }
        return members;
    }

    byte[] toBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(header);
        out.writeShort(pool.size());
        for (Constant constant : pool) {
            if (constant == UNUSED) continue;
            out.writeByte(constant.tag);
            if (constant.tag == UTF8) out.writeUTF(constant.text);
            else out.write(constant.bytes);
        }
        for (int value : new int[] {access, self, parent, interfaces.length / 2}) out.writeShort(value);
        out.write(interfaces);
        for (List<Member> members : List.of(fields, methods)) {
            out.writeShort(members.size());
            for (Member member : members) {
                for (int value : new int[] {member.access, member.name, member.descriptor, member.attributes.size()}) out.writeShort(value);
                for (Attribute attribute : member.attributes) {
                    out.writeShort(attribute.name);
                    out.writeInt(attribute.bytes.length);
                    out.write(attribute.bytes);
                }
            }
        }
        out.write(rest);
        return bytes.toByteArray();
    }

    /** The oldest version of Java that can load the class. */
    int javaVersion() {
        return ByteBuffer.wrap(header).getChar(6) - 44;
    }

    /** The fields and methods that the class refers to, each as `owner.name` and its descriptor. */
    List<String> members() {
        List<String> members = new ArrayList<>();
        for (Constant constant : pool) if (isMember(constant)) members.add(nameOf(constant));
        return members;
    }

    private static boolean isMember(Constant constant) {
        return constant.tag >= FIELD && constant.tag <= INTERFACE_METHOD;
    }

    private String nameOf(Constant member) {
        Constant signature = pool.get(member.index(1));
        return className(member.index(0)) + "." + text(signature.index(0)) + text(signature.index(1));
    }

    /** A method's Code attribute, to edit in place, or null if it has none. */
    byte[] codeOf(Member method) {
        for (Attribute attribute : method.attributes) if (text(attribute.name).equals("Code")) return attribute.bytes;
        return null;
    }

    /** The constant that refers to a method, named as `owner.name(descriptor)`, or 0. */
    int findMethod(String wanted) {
        for (int i = 0; i < pool.size(); i++) {
            Constant method = pool.get(i);
            if (method.tag == METHOD && wanted.startsWith(className(method.index(0))) && wanted.equals(nameOf(method))) return i;
        }
        return 0;
    }

    /** Sends the uses of some static members to their namesakes in other classes. The keys are as `members` gives them. */
    void redirect(Map<String, String> newOwners) {
        for (Constant member : List.copyOf(pool)) {
            String owner = isMember(member) ? newOwners.get(nameOf(member)) : null;
            if (owner != null) member.setIndex(0, addClass(owner));
        }
    }

    /** Adds a suffix to the names in the class's calls of some of its own methods. */
    void renameOwnCalls(Predicate<String> isRenamed, String suffix) {
        for (Constant method : List.copyOf(pool)) {
            if (method.tag != METHOD || method.index(0) != self) continue;
            Constant signature = pool.get(method.index(1));
            String name = text(signature.index(0));
            if (isRenamed.test(name)) method.setIndex(1, add(NAME_AND_TYPE, addText(name + suffix), signature.index(1)));
        }
    }

    /** Makes every mention of one class a mention of another. */
    void renameClass(String from, String to) {
        String oldType = "L" + from + ";", newType = "L" + to + ";";
        for (int i = 0; i < pool.size(); i++) {
            Constant constant = pool.get(i);
            if (constant.tag == CLASS && className(i).equals(from)) constant.setIndex(0, addText(to));
            if (constant.tag == UTF8 && constant.text.contains(oldType)) pool.set(i, new Constant(UTF8, constant.text.replace(oldType, newType), null));
        }
    }

    String text(int index) { return pool.get(index).text; }
    String className(int index) { return text(pool.get(index).index(0)); }

    int addText(String text) {
        pool.add(new Constant(UTF8, text, null));
        return pool.size() - 1;
    }

    int addClass(String name) { return add(CLASS, addText(name)); }

    int addMethod(String owner, String name, String descriptor) {
        return add(METHOD, addClass(owner), add(NAME_AND_TYPE, addText(name), addText(descriptor)));
    }

    private int add(int tag, int... indexes) {
        Constant constant = new Constant(tag, null, new byte[2 * indexes.length]);
        for (int n = 0; n < indexes.length; n++) constant.setIndex(n, indexes[n]);
        pool.add(constant);
        return pool.size() - 1;
    }
}
