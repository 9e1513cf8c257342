import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.Scanner;

/** Calls the Solution in a folder, for compare.py. It is loaded anew each time, to be fresh. */
class Driver {
    public static void main(String[] arguments) throws Exception {
        URL[] folder = {new File(arguments[0]).toURI().toURL()};
        for (Scanner lines = new Scanner(System.in); lines.hasNextLine();) {
            int[] digits =
                lines.nextLine().chars().filter(Character::isDigit).map(it -> it - '0').toArray();
            int side = (int) Math.sqrt(digits.length), cells = side * side;
            int[][] board = new int[side][];
            Arrays.setAll(board, row -> Arrays.copyOfRange(digits, row * side, (row + 1) * side));
            Object[] input = new Object[1 + digits.length - cells];
            Arrays.setAll(input, at -> at == 0 ? board : (Object) digits[cells + at - 1]);
            Class<?> type = new URLClassLoader(folder).loadClass("Solution");
            Constructor<?> maker = type.getDeclaredConstructor();
            maker.setAccessible(true);
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals("solution")) {
                    method.setAccessible(true);
                    System.out.println(method.invoke(maker.newInstance(), input));
                }
            }
        }
    }
}
