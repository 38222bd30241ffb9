// The stand-in's classes under the names that a program with no imports uses. This is compiled with the program.
import java.io.File;
import java.io.OutputStream;
import java.net.URL;
import java.util.Scanner;

class StdIn extends edu.princeton.cs.algs4.StdIn {}
class StdOut extends edu.princeton.cs.algs4.StdOut {}
class StdDraw extends edu.princeton.cs.algs4.StdDraw {}
class StdAudio extends edu.princeton.cs.algs4.StdAudio {}
class StdRandom extends edu.princeton.cs.algs4.StdRandom {}
class StdStats extends edu.princeton.cs.algs4.StdStats {}
class StdArrayIO extends edu.princeton.cs.algs4.StdArrayIO {}
class Stopwatch extends edu.princeton.cs.algs4.Stopwatch {}

class In extends edu.princeton.cs.algs4.In {
    In() {}
    In(String name) { super(name); }
    In(File file) { super(file); }
    In(URL url) { super(url); }
    In(Scanner scanner) { super(scanner); }
}

class Out extends edu.princeton.cs.algs4.Out {
    Out() {}
    Out(String name) { super(name); }
    Out(OutputStream sink) { super(sink); }
}

class Picture extends edu.princeton.cs.algs4.Picture {
    Picture(int width, int height) { super(width, height); }
    Picture(edu.princeton.cs.algs4.Picture other) { super(other); }
    Picture(String name) { super(name); }
    Picture(File file) { super(file); }
}
