/** Moves 200 bodies under each other's gravity, for a number of steps. */
public class Orbits {
    static class Body {
        double x, y, vx, vy;
        final double mass;

        Body(double x, double y, double mass) {
            this.x = x;
            this.y = y;
            this.mass = mass;
        }

        void pullTowards(Body that, double dt) {
            double dx = that.x - x, dy = that.y - y;
            double distance = Math.sqrt(dx * dx + dy * dy + 0.01);
            double pull = dt * that.mass / (distance * distance * distance);
            vx += pull * dx;
            vy += pull * dy;
        }

        void move(double dt) {
            x += vx * dt;
            y += vy * dt;
        }
    }

    public static void main(String[] args) {
        int steps = Integer.parseInt(args[0]);
        long start = System.nanoTime();
        Body[] bodies = new Body[200];
        for (int i = 0; i < bodies.length; i++) bodies[i] = new Body(i % 17 + 0.5, i % 23 + 0.25, 1 + i / 100.0);
        for (int step = 0; step < steps; step++) {
            for (Body body : bodies) {
                for (Body other : bodies) if (other != body) body.pullTowards(other, 0.001);
            }
            for (Body body : bodies) body.move(0.001);
        }
        System.err.println("report {\"seconds\": " + (System.nanoTime() - start) / 1e9 + ", \"check\": " + bodies[0].x + "}");
    }
}
