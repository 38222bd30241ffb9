import java.awt.*;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.Scanner;
import javax.imageio.ImageIO;

/** Reads discs as x, y, radius and RGB, fills them on 400 by 400 white pixels, and writes a PNG. */
public class Discs {
    public static void main(String[] args) throws Exception {
        BufferedImage image = new BufferedImage(400, 400, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.fillRect(0, 0, 400, 400);
        for (Scanner in = new Scanner(System.in).useLocale(java.util.Locale.US); in.hasNext(); ) {
            double x = in.nextDouble(), y = in.nextDouble(), radius = in.nextDouble();
            pen.setColor(new Color(in.nextInt()));
            pen.fill(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
        }
        ImageIO.write(image, "png", System.out);
    }
}
