package standin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;

/** Plays scripted keys and clicks. Each line of the script is `time type code`, or `time type x y inUserCoordinates`. */
public final class User {
    /** A program that asks this often without a pause is waiting, so the clock moves to the next event. */
    private static final int POLLS_OF_A_WAIT = 10_000;
    private static final User USER = new User();

    public final Queue<Character> typed = new ArrayDeque<>();
    public final Set<Integer> keysDown = new HashSet<>();
    public boolean mouseDown;
    public double mouseX;
    public double mouseY;
    private final Queue<String[]> script = new ArrayDeque<>();

    private double polledAt = -1;
    private int polls;

    private User() {
        try {
            for (String line : Files.readAllLines(Settings.result("events").toPath())) script.add(line.split(" "));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** The keyboard and mouse as they are at this moment of the clock. */
    public static User now() {
        USER.catchUp();
        return USER;
    }

    private void catchUp() {
        polls = Clock.now() == polledAt ? polls + 1 : 0;
        if (polls >= POLLS_OF_A_WAIT && !script.isEmpty()) Clock.waitUntil(nextTime());
        polledAt = Clock.now();
        for (; !script.isEmpty() && nextTime() <= polledAt; polls = 0) act(script.remove());
    }

    private double nextTime() {
        return Double.parseDouble(script.element()[0]);
    }

    private void act(String[] event) {
        switch (event[1]) {
            case "keyDown" -> keysDown.add(Integer.valueOf(event[2]));
            case "keyUp" -> keysDown.remove(Integer.valueOf(event[2]));
            case "keyTyped" -> typed.add((char) Integer.parseInt(event[2]));
            case "close" -> Hooks.exit(0);
            default -> {
                Sketch sketch = Sketch.CURRENT;
                double x = Double.parseDouble(event[2]), y = Double.parseDouble(event[3]);
                boolean inUserCoordinates = Boolean.parseBoolean(event[4]);
                mouseX = inUserCoordinates ? x : sketch.xAxis.toValue(x, sketch.surface.width);
                mouseY = inUserCoordinates ? y : sketch.yAxis.reversed().toValue(y, sketch.surface.height);
                if (!event[1].equals("mouseMove")) mouseDown = event[1].equals("mouseDown");
            }
        }
    }
}
