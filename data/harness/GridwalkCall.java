import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.StringTokenizer;

/** Usage: GridwalkCall tree|maze CLASS. Reads a case, and calls the class's solution with it. */
public class GridwalkCall {
    static Object[] read(boolean isTree) throws Exception {
        StringTokenizer words = new StringTokenizer(new String(System.in.readAllBytes()));
        int n = Integer.parseInt(words.nextToken());
        int[][] table = isTree ? new int[n - 1][2] : new int[n][Integer.parseInt(words.nextToken())];
        for (int[] row : table) {
            String digits = isTree ? null : words.nextToken();
            for (int i = 0; i < row.length; i++)
                row[i] = isTree ? Integer.parseInt(words.nextToken()) : digits.charAt(i) - '0';
        }
        return isTree ? new Object[] {n, table} : new Object[] {table};
    }

    public static void main(String[] arguments) throws Throwable {
        boolean isTree = arguments[0].equals("tree");
        Class<?> learners = Class.forName(arguments[1]);
        Constructor<?> constructor = learners.getDeclaredConstructor();
        Method solution = isTree ? learners.getDeclaredMethod("solution", int.class, int[][].class)
                                : learners.getDeclaredMethod("solution", int[][].class);
        constructor.setAccessible(true);
        solution.setAccessible(true);
        try {
            Object answer = solution.invoke(constructor.newInstance(), read(isTree));
            System.out.print("\n@answer ");
            System.out.println(answer);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
