package harness;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import standin.Axis;
import standin.Edition;
import standin.Sketch;

/** What the tool knows of one canvas: its scale, and the keyboard and mouse that the script plays on it. */
public final class Window {
    private static final int EXIT_ON_CLOSE = 3;
    private static final List<Window> ALL = new CopyOnWriteArrayList<>();
    /** StdDraw's is under its class, and a Draw's under the Draw. */
    private static final Map<Object, Window> BY_OWNER = new IdentityHashMap<>();
    private static int draws, tracedDraws;

    /** Patches makes this the parent of Draw, so that Draws are numbered as they are made. */
    public static class Registered {
        public Registered() {
            boolean belongsToStdDraw = StackWalker.getInstance().walk(frames -> frames.anyMatch(frame -> frame.getClassName().endsWith(".StdDraw")));
            if (!belongsToStdDraw) of(getClass(), this);
        }
    }

    /** A position of the mouse, in the program's coordinates or in pixels. */
    record Position(double x, double y, boolean isUser) {}

    final Class<?> owner;
    final Object target;
    /** 0 for StdDraw. */
    final int number;
    final List<Object> listeners = new ArrayList<>();
    final Queue<Character> typed = new ArrayDeque<>();
    final Set<Integer> keysDown = new HashSet<>();
    Position mouse = new Position(0, 0, true);
    /** Where the button went down, if it is down. */
    Position press;
    boolean isDragging;
    boolean endsProgram;
    /** Whether it has been called since its pixels were last looked at, and whether ever. */
    boolean hasChanged, isUsed;
    private int numberInTrace;
    private Axis xAxis = Axis.of(0, 1), yAxis = xAxis;
    private int width = Sketch.SIZE, height = Sketch.SIZE;

    private Window(Class<?> owner, Object target) {
        this.owner = owner;
        this.target = target;
        number = target == null ? 0 : ++draws;
        endsProgram = target == null;
    }

    static synchronized void reset() {
        ALL.clear();
        BY_OWNER.clear();
        draws = tracedDraws = 0;
    }

    static Window of(LibraryMethod method, Object target) {
        return of(method.ownerClass(), target);
    }

    private static synchronized Window of(Class<?> owner, Object target) {
        Object key = target == null ? owner : target;
        if (!BY_OWNER.containsKey(key)) {
            BY_OWNER.put(key, new Window(owner, target));
            ALL.add(BY_OWNER.get(key));
        }
        return BY_OWNER.get(key);
    }

    static List<Window> all() {
        return ALL;
    }

    static Window numbered(int number) {
        for (Window window : ALL) if (window.number == number) return window;
        return null;
    }

    String name() {
        return number == 0 ? "StdDraw" : "Draw " + number;
    }

    /** The port's side sees a Draw only when it is called, so calls number them in that order. */
    int numberInTrace() {
        if (numberInTrace == 0) numberInTrace = ++tracedDraws;
        return numberInTrace;
    }

    double xOf(Position position) {
        return position.isUser ? position.x : xAxis.toValue(position.x, width);
    }

    double yOf(Position position) {
        return position.isUser ? position.y : yAxis.reversed().toValue(position.y, height);
    }

    /** Keeps up with a call that the library has accepted. */
    void follow(String method, Object[] arguments) {
        hasChanged = isUsed = true;
        boolean isDefault = arguments.length == 0;
        switch (method) {
            case "setXscale", "setYscale", "setScale" -> {
                Axis axis = isDefault ? Axis.of(0, 1) : Axis.unchecked((Double) arguments[0], (Double) arguments[1]);
                if (!method.equals("setYscale")) xAxis = axis;
                if (!method.equals("setXscale")) yAxis = axis;
            }
            case "setCanvasSize" -> {
                width = isDefault ? Sketch.SIZE : (Integer) arguments[0];
                height = isDefault ? Sketch.SIZE : (Integer) arguments[1];
                if (Edition.has("resizeResetsScales")) xAxis = yAxis = Axis.of(0, 1);
            }
            case "setDefaultCloseOperation" -> endsProgram = arguments[0].equals(EXIT_ON_CLOSE);
            default -> {}
        }
    }
}
