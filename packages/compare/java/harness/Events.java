package harness;

import harness.Window.Position;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import standin.Check;
import standin.Clock;
import standin.Settings;

/** Plays scripted keys and clicks, and runs listeners and timers: on the program's thread, as it waits, one at a time. */
final class Events {
    private static final double NEVER = Double.POSITIVE_INFINITY;
    /** A program that asks this often without a pause is waiting, so the clock moves to the next event. */
    private static final int BUSY_WAIT_POLLS = 10_000;
    private static final int FASTEST_TIMER = 2000;

    /** A window of -1 was not named. The values are a key's code, or the mouse's `x y isUser`. */
    private record Event(double time, String type, int window, List<String> values) {
        static Event parse(String line) {
            List<String> words = List.of(line.split(" "));
            return new Event(Double.parseDouble(words.get(0)), words.get(1), Integer.parseInt(words.get(2)), words.subList(3, words.size()));
        }

        int code() {
            return Integer.parseInt(values.get(0));
        }

        Position position() {
            return new Position(Double.parseDouble(values.get(0)), Double.parseDouble(values.get(1)), Boolean.parseBoolean(values.get(2)));
        }
    }

    private record Callback(Window window, String method, Object... arguments) {}

    private static final class Timer {
        Window window;
        long period;
        double next = Clock.now();
    }

    private static final Queue<Event> SCRIPT = new ArrayDeque<>();
    private static final List<Callback> WAITING = new ArrayList<>();
    private static final List<Timer> TIMERS = new ArrayList<>();
    private static boolean isListening, isInListener, isInTimer;
    private static double polledAt;
    private static int polls;

    private Events() {}

    static void reset() {
        SCRIPT.clear();
        for (String line : Settings.list("events")) SCRIPT.add(Event.parse(line));
        WAITING.clear();
        TIMERS.clear();
        isListening = isInListener = isInTimer = false;
        polledAt = -1;
        polls = 0;
    }

    static void addListener(Window window, Object listener) {
        // It must not hear of what happened earlier.
        while (nextEventTime() < Clock.now() && !isInListener) takeEvent();
        isListening = true;
        window.listeners.add(listener);
    }

    static void startTimer(Window window, int callsPerSecond) {
        Check.that(callsPerSecond > 0 && callsPerSecond <= FASTEST_TIMER, "a timer's rate is out of range");
        stopTimer(window);
        Timer timer = new Timer();
        timer.window = window;
        timer.period = Math.round(1000.0 / callsPerSecond);
        TIMERS.add(timer);
    }

    static void stopTimer(Window window) {
        TIMERS.removeIf(timer -> timer.window == window);
    }

    /** Brings every keyboard and mouse up to date. Inside a listener they stay as its event left them. */
    static void poll() {
        if (isInListener) return;
        polls = Clock.now() == polledAt ? polls + 1 : 0;
        polledAt = Clock.now();
        if (polls >= BUSY_WAIT_POLLS) {
            double next = Math.min(nextEventTime(), nextDue());
            if (next != NEVER) Clock.waitUntil(next);
        }
        while (nextEventTime() <= Clock.now()) takeEvent();
    }

    /** Runs all that falls due by a time: an event before a tick of the same moment. */
    static void deliverUntil(double time) {
        for (double due = nextDue(); due <= time && due != NEVER; due = nextDue()) {
            Clock.advanceTo(due);
            if (listenersDue() == due) callListeners();
            else tick(firstTimer());
        }
    }

    /** After its last line, a program lives while a listener has events to come, or a timer runs. */
    static void deliverTheRest() {
        deliverUntil(NEVER);
    }

    private static double nextDue() {
        if (isInListener || isInTimer) return NEVER;
        return Math.min(listenersDue(), TIMERS.isEmpty() ? NEVER : firstTimer().next);
    }

    private static double listenersDue() {
        return !isListening ? NEVER : WAITING.isEmpty() ? nextEventTime() : 0;
    }

    private static double nextEventTime() {
        return SCRIPT.isEmpty() ? NEVER : SCRIPT.element().time;
    }

    private static Timer firstTimer() {
        Timer first = TIMERS.get(0);
        for (Timer timer : TIMERS) if (timer.next < first.next) first = timer;
        return first;
    }

    private static void callListeners() {
        isInListener = true;
        if (WAITING.isEmpty()) takeEvent();
        List<Callback> due = List.copyOf(WAITING);
        WAITING.clear();
        due.forEach(Events::call);
        isInListener = false;
    }

    /** A slow tick delays the next, with no catching up. */
    private static void tick(Timer timer) {
        isInTimer = true;
        timer.next = (Clock.now() - timer.next < timer.period ? timer.next : Clock.now()) + timer.period;
        if (!call(new Callback(timer.window, "update"))) TIMERS.remove(timer);
        timer.next = Math.max(timer.next, Clock.now());
        isInTimer = false;
    }

    /** As on Swing's thread, an error is printed and the program goes on. Returns whether there was none. */
    private static boolean call(Callback callback) {
        try {
            for (Object listener : List.copyOf(callback.window.listeners)) {
                Method method = methodOf(listener, callback.method);
                if (method != null) Calls.runAs(false, () -> LibraryMethod.reflect(method, listener, callback.arguments));
            }
            return true;
        } catch (RuntimeException | Error error) {
            Launcher.noteSurvivedError("a listener", error);
            return false;
        }
    }

    /** An older DrawListener lacks some methods, and then a listener's own of that name is not called. */
    private static Method methodOf(Object listener, String name) {
        for (Method method : ProgramLoader.libraryClass("DrawListener").getMethods()) {
            if (method.getName().equals(name) && method.getDeclaringClass().isInstance(listener)) return method;
        }
        return null;
    }

    private static void takeEvent() {
        polls = 0;
        Event event = SCRIPT.remove();
        Window window = Window.numbered(event.window >= 0 ? event.window : Window.numbered(0) != null ? 0 : 1);
        if (window == null) return;
        switch (event.type) {
            case "keyDown" -> {
                window.keysDown.add(event.code());
                queueCallback(window, "keyPressed", event.code());
            }
            case "keyUp" -> {
                window.keysDown.remove(event.code());
                queueCallback(window, "keyReleased", event.code());
            }
            case "keyTyped" -> {
                window.typed.add((char) event.code());
                queueCallback(window, "keyTyped", (char) event.code());
            }
            case "close" -> {
                if (window.endsProgram) Launcher.exit(0);
                window.keysDown.clear();
                window.press = null;
            }
            default -> moveMouse(window, event.type, event.position());
        }
    }

    private static void moveMouse(Window window, String type, Position at) {
        boolean isAtPress = window.press != null && !window.isDragging && window.press.x() == at.x() && window.press.y() == at.y();
        Object[] point = {window.xOf(at), window.yOf(at)};
        window.mouse = at;
        if (type.equals("mouseMove")) {
            if (window.press == null || isAtPress) return;
            window.isDragging = true;
            queueCallback(window, "mouseDragged", point);
            return;
        }
        window.isDragging = false;
        window.press = type.equals("mouseDown") ? at : null;
        queueCallback(window, window.press != null ? "mousePressed" : "mouseReleased", point);
        if (window.press == null && isAtPress) queueCallback(window, "mouseClicked", point);
    }

    private static void queueCallback(Window window, String method, Object... arguments) {
        if (!window.listeners.isEmpty()) WAITING.add(new Callback(window, method, arguments));
    }
}
