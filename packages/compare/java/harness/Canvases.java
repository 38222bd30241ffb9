package harness;

import java.awt.Font;
import java.lang.reflect.Method;
import java.util.Set;
import standin.Check;
import standin.Fonts;

/** Runs the calls of StdDraw and Draw. Those about the keyboard and mouse are answered from the script. */
final class Canvases {
    private static final Set<String> POLLS = Set.of(
        "isMousePressed", "mousePressed", "mouseX", "mouseY", "hasNextKeyTyped", "nextKeyTyped", "isKeyPressed");

    private Canvases() {}

    static boolean isIntercepted(String owner, String name) {
        return (owner.equals("StdDraw") || owner.equals("Draw")) && POLLS.contains(name);
    }

    static Object run(LibraryMethod method, Object target, Object[] arguments) {
        Window window = Window.of(method, target);
        if (POLLS.contains(method.name)) return poll(window, method.name, arguments);
        switch (method.name) {
            case "addListener" -> Events.addListener(window, Check.present(arguments[0]));
            case "enableTimer" -> Events.startTimer(window, (Integer) arguments[0]);
            case "disableTimer" -> Events.stopTimer(window);
            // These only close or hide a window, which a course's copy may take for the end of the program.
            case "close", "setVisible" -> {}
            case "text", "textLeft", "textRight" -> drawText(method, window, arguments);
            default -> method.invoke(target, arguments);
        }
        window.follow(method.name, arguments);
        if (method.name.equals("show") && arguments.length == 0) Frames.afterShow(window);
        if (method.name.equals("save")) Frames.saveLosslessCopy(method, target, arguments[0]);
        return null;
    }

    private static Object poll(Window window, String name, Object[] arguments) {
        Events.poll();
        return switch (name) {
            case "mouseX" -> window.xOf(window.mouse);
            case "mouseY" -> window.yOf(window.mouse);
            case "hasNextKeyTyped" -> !window.typed.isEmpty();
            case "nextKeyTyped" -> window.typed.remove();
            case "isKeyPressed" -> window.keysDown.contains(arguments[0]);
            default -> window.press != null;
        };
    }

    /** A course's copy would draw with the system's fonts, so for the length of the call it is given ours. */
    private static void drawText(LibraryMethod method, Window window, Object[] arguments) {
        Method getFont = LibraryMethod.find(window.owner, "getFont"), setFont = LibraryMethod.find(window.owner, "setFont", Font.class);
        if (ProgramLoader.isStandIn(window.owner) || getFont == null || setFont == null || !(arguments[2] instanceof String text)) {
            method.invoke(window.target, arguments);
            return;
        }
        Font chosen = (Font) LibraryMethod.reflect(getFont, window.target);
        LibraryMethod.reflect(setFont, window.target, Fonts.resolve(chosen, text));
        try {
            method.invoke(window.target, arguments);
        } finally {
            LibraryMethod.reflect(setFont, window.target, chosen);
        }
    }
}
