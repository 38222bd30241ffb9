// Animation: after a countdown, a cat drifts over the mountains in a balloon, to music.
//
//   java Animation

import java.awt.Color;
import java.awt.Font;

public class Animation {
    static final int WIDTH = 600;
    static final int HEIGHT = 480;

    /** Where the balloon's lower left corner starts. */
    static final double START_X = 52.0;
    static final double START_Y = 38.0;
    /** In pixels a second. */
    static final double SPEED = 50.0;
    /** In degrees, anticlockwise from the right. */
    static final double ANGLE = 32.0;

    static final String IMAGE = "assets/cat.png";
    static final String SOUND = "assets/waltz.wav";
    static final int COUNTDOWN_SECONDS = 5;
    static final int FLIGHT_SECONDS = 10;
    static final int FRAME_MILLISECONDS = 50;

    static final int SKY_BANDS = 40;
    static final int STARS = 70;
    static final Color CREAM = new Color(255, 243, 214);
    static final Color GOLD = new Color(255, 200, 97);
    static final Color CORAL = new Color(232, 80, 72);
    static final Color WICKER = new Color(176, 116, 66);
    static final Color BROWN = new Color(110, 66, 44);
    static final Color NIGHT = new Color(22, 26, 66);
    static final Color VIOLET = new Color(122, 76, 140);
    static final Color SUNSET = new Color(255, 168, 112);

    /** The color that is the given fraction of the way from a to b. */
    static Color blend(Color a, Color b, double fraction) {
        int red = (int) (a.getRed() + fraction * (b.getRed() - a.getRed()));
        int green = (int) (a.getGreen() + fraction * (b.getGreen() - a.getGreen()));
        int blue = (int) (a.getBlue() + fraction * (b.getBlue() - a.getBlue()));
        return new Color(red, green, blue);
    }

    /** The sky's color at a height: sunset, then violet, then night. */
    static Color skyColor(double y) {
        double height = y / HEIGHT;
        if (height < 0.25) return SUNSET;
        if (height < 0.6) return blend(SUNSET, VIOLET, (height - 0.25) / 0.35);
        return blend(VIOLET, NIGHT, (height - 0.6) / 0.4);
    }

    /** Draws the sky, with its stars as they twinkle at a time, and the setting sun. */
    static void drawSky(double seconds) {
        double band = HEIGHT / SKY_BANDS;
        for (int i = 0; i < SKY_BANDS; i++) {
            double y = (i + 0.5) * band;
            StdDraw.setPenColor(skyColor(y));
            StdDraw.filledRectangle(WIDTH / 2.0, y, WIDTH / 2.0, band);
        }

        StdDraw.setPenColor(CREAM);
        for (int i = 0; i < STARS; i++) {
            // Remainders scatter the stars, and put them in the same places in every frame.
            double x = (37 * i * i + 101 * i) % WIDTH;
            double y = HEIGHT - ((13 * i * i * i + 71 * i) % 199);
            StdDraw.filledCircle(x, y, 0.9 + 0.2 * (i % 3) + 0.3 * Math.sin(3 * seconds + i));
        }

        for (int ring = 2; ring >= 0; ring--) {
            StdDraw.setPenColor(new Color(255, 232, 170, ring == 0 ? 255 : 44));
            StdDraw.filledCircle(490, 150, 34 + 14 * ring);
        }
    }

    /** Draws a range of hills whose tops wander around a height. Each phase gives another outline. */
    static void drawHills(double height, double roughness, double phase, Color color) {
        int points = 101;
        double[] xs = new double[points + 2];
        double[] ys = new double[points + 2];
        for (int i = 0; i < points; i++) {
            double u = 0.06 * i + phase;
            double peaks = 1 - 2 * Math.abs(Math.sin(1.3 * u));
            xs[i] = (WIDTH * i) / (points - 1.0);
            ys[i] = height + roughness * (peaks + 0.6 * Math.sin(1.7 * u) + 0.12 * Math.sin(9 * u));
        }
        xs[points] = WIDTH; // the outline closes along the bottom edge
        StdDraw.setPenColor(color);
        StdDraw.filledPolygon(xs, ys);
    }

    /** Draws a balloon 64 wide and 100 high, whose lower left corner is (x, y). */
    static void drawBalloon(double x, double y) {
        double middle = x + 32;

        StdDraw.setPenColor(BROWN);
        StdDraw.setPenRadius(0.002);
        StdDraw.line(middle - 14, y + 12, middle - 10, y + 40);
        StdDraw.line(middle + 14, y + 12, middle + 10, y + 40);
        StdDraw.setPenColor(WICKER);
        StdDraw.filledPolygon(
            new double[] {middle - 12, middle + 12, middle + 15, middle - 15},
            new double[] {y, y, y + 12, y + 12});
        StdDraw.setPenColor(BROWN);
        StdDraw.line(middle - 12, y + 4, middle + 12, y + 4);
        StdDraw.line(middle - 13, y + 8, middle + 13, y + 8);
        StdDraw.filledRectangle(middle, y + 12, 16, 1.5);

        // Each narrower envelope covers the middle of the one before, which leaves stripes.
        drawEnvelope(middle, y + 40, 1.0, CORAL);
        drawEnvelope(middle, y + 40, 0.8, CREAM);
        drawEnvelope(middle, y + 40, 0.54, CORAL);
        drawEnvelope(middle, y + 40, 0.19, GOLD);
        StdDraw.setPenColor(BROWN);
        StdDraw.filledRectangle(middle, y + 40, 11, 1.5);
    }

    /** Draws a balloon's envelope above (x, y), squeezed to a fraction of its full width. */
    static void drawEnvelope(double x, double y, double squeeze, Color color) {
        double neck = 10 * squeeze;
        double shoulder = 22.6 * squeeze;
        StdDraw.setPenColor(color);
        StdDraw.filledEllipse(x, y + 32, 32 * squeeze, 28);
        StdDraw.filledPolygon(
            new double[] {x - neck, x + neck, x + shoulder, x - shoulder},
            new double[] {y, y, y + 12.3, y + 12.3});
    }

    /** Draws the landscape and the travellers as they are a number of seconds into the flight. */
    static void drawScene(double seconds) {
        drawSky(seconds);
        drawHills(140, 30, 0.4, blend(SUNSET, VIOLET, 0.6));
        drawHills(100, 22, 3.1, VIOLET);
        drawHills(66, 12, 6.6, blend(VIOLET, NIGHT, 0.5));
        StdDraw.setPenColor(NIGHT);
        StdDraw.filledEllipse(84, -20, 330, 60);
        StdDraw.filledEllipse(560, -20, 300, 48);

        double x = START_X + SPEED * Math.cos(Math.toRadians(ANGLE)) * seconds;
        double y = START_Y + SPEED * Math.sin(Math.toRadians(ANGLE)) * seconds;
        StdDraw.picture(x + 32, y + 25, IMAGE, 28, 28);
        drawBalloon(x, y);
    }

    /** Draws a clock of radius r around (cx, cy), with t of its n seconds left. */
    public static void drawClock(double cx, double cy, double r, int n, int t) {
        StdDraw.setPenColor(NIGHT);
        StdDraw.filledCircle(cx, cy, r);
        StdDraw.setPenColor(CREAM);
        StdDraw.setPenRadius(0.004);
        StdDraw.circle(cx, cy, r);
        for (int second = 0; second < n; second++) {
            double mark = Math.toRadians(90 - (360.0 * second) / n);
            StdDraw.filledCircle(cx + 0.92 * r * Math.cos(mark), cy + 0.92 * r * Math.sin(mark), 0.025 * r);
        }

        // The hand starts at the top and turns clockwise. The gold arc is the time that is left.
        double degrees = 90 - (360.0 * (n - t)) / n;
        double tipX = cx + 0.66 * r * Math.cos(Math.toRadians(degrees));
        double tipY = cy + 0.66 * r * Math.sin(Math.toRadians(degrees));
        StdDraw.setPenColor(GOLD);
        StdDraw.setPenRadius(0.011);
        StdDraw.arc(cx, cy, r, -270, degrees);
        StdDraw.line(cx, cy, tipX, tipY);
        StdDraw.filledCircle(cx, cy, 0.06 * r);
        StdDraw.filledCircle(tipX, tipY, 0.19 * r);
        StdDraw.setPenColor(NIGHT);
        StdDraw.setFont(new Font("SansSerif", Font.BOLD, 28));
        StdDraw.text(tipX, tipY - 3, "" + t);
    }

    /** Shows the clock for each second of the countdown, while the travellers wait. */
    static void countDown() {
        for (int t = COUNTDOWN_SECONDS; t > 0; t--) {
            drawScene(0);
            drawClock(WIDTH / 2.0, HEIGHT / 2.0, Math.min(WIDTH, HEIGHT) / 4.0, COUNTDOWN_SECONDS, t);
            StdDraw.show();
            StdDraw.pause(1000);
        }
    }

    /** Moves the travellers, one frame at a time, while the music plays. */
    static void fly() {
        StdAudio.playInBackground(SOUND);
        for (int time = FRAME_MILLISECONDS; time <= 1000 * FLIGHT_SECONDS; time += FRAME_MILLISECONDS) {
            drawScene(time / 1000.0);
            StdDraw.show();
            StdDraw.pause(FRAME_MILLISECONDS);
        }
    }

    public static void main(String[] args) {
        if (args.length != 0) {
            System.err.println("Usage: Animation");
            System.exit(1);
        }

        StdDraw.setCanvasSize(WIDTH, HEIGHT);
        StdDraw.setXscale(0, WIDTH);
        StdDraw.setYscale(0, HEIGHT);
        StdDraw.enableDoubleBuffering();

        countDown();
        fly();
    }
}
