import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.StringTokenizer;

/** Usage: GridwalkCall cut|maze CLASS. Reads a case, and calls the class's solution with it. */
public class GridwalkCall {
    static Object[] read(boolean isCut) throws Exception {
        StringTokenizer words = new StringTokenizer(new String(System.in.readAllBytes()));
        int n = Integer.parseInt(words.nextToken());
        int[][] table = isCut ? new int[n - 1][2] : new int[n][Integer.parseInt(words.nextToken())];
        for (int[] row : table) {
            String digits = isCut ? null : words.nextToken();
            for (int i = 0; i < row.length; i++)
                row[i] = isCut ? Integer.parseInt(words.nextToken()) : digits.charAt(i) - '0';
        }
        return isCut ? new Object[] {n, table} : new Object[] {table};
    }

    public static void main(String[] arguments) throws Throwable {
        boolean isCut = arguments[0].equals("cut");
        Class<?> learners = Class.forName(arguments[1]);
        Constructor<?> constructor = learners.getDeclaredConstructor();
        Method solution = isCut ? learners.getDeclaredMethod("solution", int.class, int[][].class)
                                : learners.getDeclaredMethod("solution", int[][].class);
        constructor.setAccessible(true);
        solution.setAccessible(true);
        try {
            Object answer = solution.invoke(constructor.newInstance(), read(isCut));
            System.out.print("\n@answer ");
            System.out.println(answer);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
