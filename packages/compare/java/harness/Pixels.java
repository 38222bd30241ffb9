package harness;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.zip.CRC32;

/** An image's pixels, in the three forms that a trace keeps. src/trace/frames.ts computes the same. */
record Pixels(int width, int height, int[] argb) {
    private static final int GRID = 32;

    /** It may share the image's own array. */
    static Pixels of(BufferedImage image) {
        int width = image.getWidth(), height = image.getHeight();
        boolean isPlain = image.getType() == BufferedImage.TYPE_INT_ARGB && image.getRaster().getParent() == null;
        return new Pixels(width, height, isPlain
            ? ((DataBufferInt) image.getRaster().getDataBuffer()).getData() : image.getRGB(0, 0, width, height, null, 0, width));
    }

    Pixels copy() {
        return new Pixels(width, height, argb.clone());
    }

    byte[] toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(4 * argb.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(argb);
        return bytes.array();
    }

    long checksum() {
        CRC32 sum = new CRC32();
        sum.update(toBytes());
        return sum.getValue();
    }

    /** The mean colour, over white, of each cell of a grid. */
    String grid() {
        byte[] means = new byte[3 * GRID * GRID];
        int cellWidth = Math.max(GRID, (width + GRID - 1) / GRID), cellHeight = Math.max(GRID, (height + GRID - 1) / GRID);
        for (int cell = 0; cell < GRID * GRID; cell++) {
            int left = cell % GRID * cellWidth, top = cell / GRID * cellHeight;
            long red = 0, green = 0, blue = 0;
            for (int y = top; y < Math.min(top + cellHeight, height); y++) {
                int end = y * width + Math.min(left + cellWidth, width);
                // A drawing is mostly runs of one colour.
                for (int start = y * width + left, at = start; start < end; start = at) {
                    int color = argb[start];
                    while (at < end && argb[at] == color) at++;
                    long weight = (color >>> 24) * (at - start);
                    red += weight * (~color >> 16 & 255);
                    green += weight * (~color >> 8 & 255);
                    blue += weight * (~color & 255);
                }
            }
            long full = 255L * cellWidth * cellHeight;
            means[3 * cell] = (byte) (255 - red / full);
            means[3 * cell + 1] = (byte) (255 - green / full);
            means[3 * cell + 2] = (byte) (255 - blue / full);
        }
        return Base64.getEncoder().encodeToString(means);
    }
}
