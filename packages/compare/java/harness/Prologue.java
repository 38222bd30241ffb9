package harness;

import harness.ClassFile.Attribute;
import harness.ClassFile.Member;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Puts instructions with no branch before a method's own, and moves all that refers to those (JVM specification, 4.7). */
final class Prologue {
    private static final int SAME_FRAME_EXTENDED = 251, ONE_ITEM_FRAME = 64, ONE_ITEM_FRAME_EXTENDED = 247, FULL_FRAME = 255;
    private static final int OBJECT_TYPE = 7, UNINITIALIZED_TYPE = 8;

    private final ByteBuffer in, out;
    private final int shift;

    private Prologue(byte[] code, int shift) {
        this.in = ByteBuffer.wrap(code);
        this.out = ByteBuffer.allocate(code.length + shift + 2);
        this.shift = shift;
    }

    static void insert(ClassFile file, Member method, byte[] instructions) {
        // A switch's table is aligned to four bytes. The zeros that pad do nothing.
        byte[] padded = Arrays.copyOf(instructions, instructions.length + 3 & ~3);
        method.attributes().replaceAll(attribute -> !file.text(attribute.name()).equals("Code") ? attribute
            : new Attribute(attribute.name(), new Prologue(attribute.bytes(), padded.length).rewrite(file, padded)));
    }

    private byte[] rewrite(ClassFile file, byte[] instructions) {
        out.putChar((char) Math.max(in.getChar(), Wrappers.MOST_STACK)).putChar(in.getChar());
        int length = in.getInt();
        out.putInt(length + shift).put(instructions);
        copy(length);
        for (int handlers = copyShort(0); handlers > 0; handlers--) {
            for (int offsets = 3; offsets > 0; offsets--) copyShort(shift);
            copy(2);
        }
        int countAt = out.position(), count = 0;
        for (int left = copyShort(0); left > 0; left--) if (rewriteAttribute(file)) count++;
        out.putChar(countAt, (char) count);
        return Arrays.copyOf(out.array(), out.position());
    }

    /** Returns whether it is kept: those that only a debugger reads are not. */
    private boolean rewriteAttribute(ClassFile file) {
        char name = in.getChar();
        int length = in.getInt();
        boolean isFrames = file.text(name).equals("StackMapTable");
        if (!isFrames && !file.text(name).equals("LineNumberTable")) {
            in.position(in.position() + length);
            return false;
        }
        int start = out.putChar(name).putInt(0).position();
        for (int i = 0, count = copyShort(0); i < count; i++) {
            // Each frame's offset counts from the one before.
            if (isFrames) rewriteFrame(i == 0 ? shift : 0);
            else {
                copyShort(shift);
                copy(2);
            }
        }
        out.putInt(start - 4, out.position() - start);
        return true;
    }

    private void rewriteFrame(int by) {
        int kind = in.get() & 255;
        if (kind < 2 * ONE_ITEM_FRAME) {
            boolean hasItem = kind >= ONE_ITEM_FRAME;
            if (by == 0) out.put((byte) kind);
            else out.put((byte) (hasItem ? ONE_ITEM_FRAME_EXTENDED : SAME_FRAME_EXTENDED)).putChar((char) (kind % ONE_ITEM_FRAME + by));
            rewriteTypes(hasItem ? 1 : 0);
            return;
        }
        out.put((byte) kind);
        copyShort(by);
        if (kind != FULL_FRAME) rewriteTypes(kind == ONE_ITEM_FRAME_EXTENDED ? 1 : kind - SAME_FRAME_EXTENDED);
        else for (int lists = 2; lists > 0; lists--) rewriteTypes(copyShort(0));
    }

    private void rewriteTypes(int count) {
        for (int left = count; left > 0; left--) {
            byte tag = in.get();
            out.put(tag);
            if (tag == OBJECT_TYPE || tag == UNINITIALIZED_TYPE) copyShort(tag == OBJECT_TYPE ? 0 : shift);
        }
    }

    private int copyShort(int added) {
        int value = in.getChar();
        out.putChar((char) (value + added));
        return value;
    }

    private void copy(int length) {
        out.put(in.array(), in.position(), length);
        in.position(in.position() + length);
    }
}
