import java.math.BigDecimal;
import java.math.RoundingMode;

public class Money {
    public static void main(String[] args) {
        RoundingMode[] modes = {
            RoundingMode.UP, RoundingMode.DOWN, RoundingMode.CEILING, RoundingMode.FLOOR,
            RoundingMode.HALF_UP, RoundingMode.HALF_DOWN, RoundingMode.HALF_EVEN, RoundingMode.UNNECESSARY
        };
        BigDecimal[] values = {
            new BigDecimal("2.675"), new BigDecimal("-2.665"), new BigDecimal(2.675), new BigDecimal("1.20e3"), new BigDecimal(-8),
            new BigDecimal("0.000"), new BigDecimal(".00000012"), new BigDecimal(1L << 60), BigDecimal.valueOf(2.0), BigDecimal.valueOf(2),
            BigDecimal.valueOf(1e10), BigDecimal.TEN
        };
        for (BigDecimal a : values) {
            System.out.println(a + " " + a.toPlainString() + " " + a.stripTrailingZeros() + " " + a.doubleValue() + " " + a.intValue());
            System.out.println(a.longValue() + " " + a.hashCode() + " " + a.abs().pow(2) + " " + a.scale() + " " + a.setScale(-1, BigDecimal.ROUND_HALF_UP));
            for (RoundingMode mode : modes) {
                try {
                    System.out.println(mode + " " + a.setScale(2, mode) + " " + a.divide(values[1], mode));
                } catch (ArithmeticException e) {
                    System.out.println("not exact");
                }
            }
            for (BigDecimal b : values) {
                System.out.println(a.add(b) + " " + a.subtract(b) + " " + a.multiply(b) + " " + a.compareTo(b) + a.equals(b));
                try {
                    System.out.println(a.divide(b, 3, RoundingMode.HALF_EVEN));
                    System.out.println(a.divide(b));
                } catch (ArithmeticException e) {
                    System.out.println("no quotient");
                }
            }
        }
    }
}
