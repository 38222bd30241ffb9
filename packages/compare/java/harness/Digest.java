package harness;

import java.awt.Color;
import java.awt.Font;
import java.io.File;

/** A checksum of the calls that the trace has no room for. src/trace/digest.ts computes the same. */
final class Digest {
    long calls;
    int sum;

    void add(String name, Object[] arguments) {
        calls++;
        mix(name.hashCode());
        for (Object argument : arguments) {
            if (argument instanceof Number number) mixNumber(number.doubleValue());
            else if (argument instanceof double[] array) for (double number : array) mixNumber(number);
            else if (argument instanceof Color color) mix(color.getRGB());
            else if (argument instanceof Font font) mix((font.getName() + font.getStyle() + "," + font.getSize()).hashCode());
            else if (argument instanceof String || argument instanceof Boolean || argument instanceof File) mix(argument.toString().hashCode());
        }
    }

    /** Only a float's worth counts, since the last bits of a sine may differ. */
    private void mixNumber(double number) {
        mix(Math.abs(number) > 1e-9 ? Float.floatToIntBits((float) number) : 0);
    }

    private void mix(int value) {
        sum = Integer.rotateLeft(sum ^ value, 13) * 0x9e3779b1;
    }
}
