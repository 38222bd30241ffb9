import java.awt.Color;

public class Filter {
    private static final int WIDTH = 4000;

    private static void filter(Picture picture) {
        for (int row = 0; row < picture.height(); row++) {
            for (int col = 0; col < picture.width(); col++) {
                Color color = picture.get(col, row);
                picture.set(col, row, new Color(color.getBlue(), color.getGreen(), color.getRed()));
            }
        }
    }

    public static void main(String[] args) {
        int height = Integer.parseInt(args[0]) * 1_000_000 / WIDTH;
        Picture picture = new Picture(WIDTH, height);
        for (int row = 0; row < height; row++) {
            for (int col = 0; col < WIDTH; col++) picture.set(col, row, new Color((col + WIDTH * row) * (int) 2654435761L));
        }
        long start = System.nanoTime();
        filter(picture);
        Report.send(System.nanoTime() - start, (double) picture.get(WIDTH - 1, height - 1).getRGB());
    }
}
