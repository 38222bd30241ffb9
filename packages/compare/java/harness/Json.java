package harness;

import java.awt.Color;
import java.awt.Font;
import java.io.File;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;

/** Spells values as the tool reads them: see `Value` in src/trace/format.ts. */
final class Json {
    private Json() {}

    static String of(Object value) {
        if (value instanceof String text) return quote(text);
        if (value instanceof Double number && !Double.isFinite(number)) return "{\"code\":\"" + number + "\"}";
        if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
        if (value instanceof double[] array) {
            ByteBuffer bytes = ByteBuffer.allocate(8 * array.length).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asDoubleBuffer().put(array);
            return "{\"numbers\":\"" + Base64.getEncoder().encodeToString(bytes.array()) + "\"}";
        }
        if (value instanceof Color color) return "{\"color\":" + color.getRGB() + "}";
        if (value instanceof Font font) return "{\"font\":[" + quote(font.getName()) + "," + font.getStyle() + "," + font.getSize() + "]}";
        return value instanceof File file ? quote(file.getPath()) : "{\"code\":\"{…}\"}";
    }

    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            if (c < ' ' || c > '~' || c == '"' || c == '\\') quoted.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            else quoted.append(c);
        }
        return quoted.append('"').toString();
    }
}
