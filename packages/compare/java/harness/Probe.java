package harness;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.lang.reflect.InvocationTargetException;

/** Tries a copy of the library, and prints the traits by which its edition is known, one to a line. */
public final class Probe {
    private static final int SIZE = 100;

    private interface Experiment {
        Object tryOn(Class<?> type) throws ReflectiveOperationException;
    }

    private Probe() {}

    /** Standard input must start with a word. */
    public static void main(String[] args) {
        print("hasBrightGreen", "StdDraw", type -> ((Color) type.getField("GREEN").get(null)).getGreen() == 255);
        print("density", "StdDraw", type -> {
            type.getMethod("setCanvasSize", int.class, int.class).invoke(null, SIZE, SIZE);
            return Frames.grab(type, null).getWidth() / SIZE;
        });
        print("border", "StdDraw", type -> isBlackAt(0.02, unitSquare(type)) ? 0 : 0.05);
        print("resizeResetsScales", "StdDraw", type -> {
            type.getMethod("setXscale", double.class, double.class).invoke(null, 0, SIZE);
            type.getMethod("setCanvasSize", int.class, int.class).invoke(null, SIZE, SIZE);
            return isBlackAt(0.5, unitSquare(type));
        });
        print("hasOpaquePictures", "Picture", type -> {
            Object picture = type.getConstructor(int.class, int.class).newInstance(1, 1);
            return ((Color) type.getMethod("get", int.class, int.class).invoke(picture, 0, 0)).getAlpha() == 255;
        });
        print("rangesIncludeHi", "StdStats", type ->
            type.getMethod("max", double[].class, int.class, int.class).invoke(null, new double[] {0, 1}, 0, 1).equals(1.0));
        print("keepsWrongToken", "StdIn", type -> {
            try {
                return type.getMethod("readInt").invoke(null);
            } catch (InvocationTargetException mismatch) {
                return type.getMethod("isEmpty").invoke(null).equals(false);
            }
        });
    }

    private static BufferedImage unitSquare(Class<?> stdDraw) throws ReflectiveOperationException {
        stdDraw.getMethod("filledSquare", double.class, double.class, double.class).invoke(null, 0.5, 0.5, 0.5);
        return Frames.grab(stdDraw, null);
    }

    private static boolean isBlackAt(double across, BufferedImage image) {
        return image.getRGB((int) (across * image.getWidth()), image.getHeight() / 2) == Color.BLACK.getRGB();
    }

    private static void print(String trait, String className, Experiment experiment) {
        try {
            Class<?> type = ProgramLoader.libraryClass(className);
            if (!ProgramLoader.isStandIn(type)) System.out.println(trait + " " + experiment.tryOn(type));
        } catch (ReflectiveOperationException | RuntimeException | LinkageError lacking) {
            // This copy lacks the members that would tell.
        }
    }
}
