public class AudioPlay {
    public static void main(String[] args) {
        SilentMixer.install();
        int count = Integer.parseInt(args[0]) * 44100;
        StdAudio.play(0.0);
        long start = System.nanoTime();
        for (int i = 0; i < count; i++) StdAudio.play((i % 100) / 100.0 - 0.5);
        Report.send(System.nanoTime() - start, null);
    }
}
