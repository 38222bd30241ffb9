public class AudioRead {
    public static void main(String[] args) {
        SilentMixer.install();
        long start = System.nanoTime();
        double[] samples = StdAudio.read(args[0]);
        long elapsed = System.nanoTime() - start;
        double loudness = 0;
        for (double sample : samples) loudness += Math.abs(sample);
        Report.send(elapsed, loudness);
    }
}
