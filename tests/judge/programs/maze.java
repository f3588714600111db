import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.StringTokenizer;

public class Main {
    static final int FIRST = 1, WAYS = 4;
    static final int[] DOWN = {0, 1, 0, -1}, ACROSS = {1, 0, -1, 0};

    static class Cell {
        int row, column;
    }

    public static void main(String[] arguments) throws Exception {
        StringTokenizer words = new StringTokenizer(new String(System.in.readAllBytes()));
        int n = Integer.parseInt(words.nextToken()), m = Integer.parseInt(words.nextToken());
        String[] rows = new String[n];
        for (int row = 0; row < n; row++) rows[row] = words.nextToken();
        int[] counts = new int[n * m];
        Arrays.fill(counts, -1);
        counts[0] = FIRST;
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        for (queue.add(0); !queue.isEmpty(); queue.remove()) {
            for (int way = 0; way < WAYS; way++) {
                int y = queue.peek() / m + DOWN[way], x = queue.peek() % m + ACROSS[way];
                if (y >= 0 && y < n && x >= 0 && x < m && rows[y].charAt(x) == '1' && counts[y * m + x] < 0) {
                    counts[y * m + x] = counts[queue.peek()] + 1;
                    queue.add(y * m + x);
                }
            }
        }
        System.out.println(counts[n * m - 1]);
    }
}
