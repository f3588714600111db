import java.util.LinkedList;
import java.util.Queue;

class Solution {
    static final int[] DOWN = {0, 1, 0, -1}, ACROSS = {1, 0, -1, 0};

    public int solution(int[][] maps) {
        int n = maps.length, m = maps[0].length;
        Queue<int[]> queue = new LinkedList<>();
        maps[0][0] = 0;
        for (queue.add(new int[] {0, 0, 1}); !queue.isEmpty(); queue.remove()) {
            int[] cell = queue.peek();
            if (cell[0] == n - 1 && cell[1] == m - 1) return cell[2];
            for (int way = 0; way < 4; way++) {
                int y = cell[0] + DOWN[way], x = cell[1] + ACROSS[way];
                if (y >= 0 && y < n && x >= 0 && x < m && maps[y][x] == 1) {
                    maps[y][x] = 0;
                    queue.add(new int[] {y, x, cell[2] + 1});
                }
            }
        }
        return -1;
    }
}
