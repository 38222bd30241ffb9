public class PngRead {
    public static void main(String[] args) {
        long start = System.nanoTime();
        Picture picture = new Picture(args[0]);
        double check = picture.get(picture.width() - 1, picture.height() - 1).getRGB();
        Report.send(System.nanoTime() - start, check);
    }
}
