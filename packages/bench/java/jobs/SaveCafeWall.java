/** Leaves the picture in a file and ends, as CafeWall.ts does when it has no window. */
public class SaveCafeWall {
    public static void main(String[] args) {
        CafeWall.main(args);
        StdDraw.save("CafeWall.java.png");
        System.exit(0);
    }
}
