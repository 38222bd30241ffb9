package standin;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A class file whose constant pool can be edited (JVM specification, 4.4). Its code stays as it is. */
final class ClassFile {
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    /** The size in bytes of each kind of constant, by its tag. */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private record Constant(int tag, String text, byte[] bytes) {
        /** The nth of the pool indexes that this constant holds. */
        int index(int n) {
            return (bytes[2 * n] & 0xff) << 8 | bytes[2 * n + 1] & 0xff;
        }

        void setFirstIndex(int index) {
            bytes[0] = (byte) (index >> 8);
            bytes[1] = (byte) index;
        }
    }

    private static final Constant UNUSED = new Constant(0, null, null);
    private final List<Constant> pool = new ArrayList<>(List.of(UNUSED));
    private final byte[] header;
    private final byte[] rest;

    ClassFile(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        header = in.readNBytes(8);
        for (int count = in.readUnsignedShort(); pool.size() < count; ) {
            int tag = in.readUnsignedByte();
            pool.add(tag == UTF8 ? new Constant(tag, in.readUTF(), null) : new Constant(tag, null, in.readNBytes(SIZES[tag])));
            if (tag == LONG || tag == DOUBLE) pool.add(UNUSED);
        }
        rest = in.readAllBytes();
    }

    /** Sends calls of static methods, named as `owner.name(descriptor)`, to their namesakes in another class. */
    void redirect(Set<String> methods, String newOwner) {
        Constant owner = new Constant(CLASS, null, new byte[2]);
        owner.setFirstIndex(addText(newOwner));
        pool.add(owner);
        for (Constant method : pool) {
            if (method.tag != METHOD) continue;
            Constant signature = pool.get(method.index(1));
            String name = text(pool.get(method.index(0)), 0) + "." + text(signature, 0) + text(signature, 1);
            if (methods.contains(name)) method.setFirstIndex(pool.size() - 1);
        }
    }

    /** Makes every mention of one class a mention of another. */
    void renameClass(String from, String to) {
        for (int i = 0; i < pool.size(); i++) {
            Constant constant = pool.get(i);
            if (constant.tag == CLASS && text(constant, 0).equals(from)) constant.setFirstIndex(addText(to));
            if (constant.tag == UTF8) pool.set(i, new Constant(UTF8, constant.text.replace("L" + from + ";", "L" + to + ";"), null));
        }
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
        out.write(rest);
        return bytes.toByteArray();
    }

    private String text(Constant holder, int n) {
        return pool.get(holder.index(n)).text;
    }

    private int addText(String text) {
        pool.add(new Constant(UTF8, text, null));
        return pool.size() - 1;
    }
}
