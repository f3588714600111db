class Solution {
    boolean[][] joined = new boolean[101][101];
    int best = 1000;

    int count(int n, int tower, int parent) {
        int size = 1;
        for (int other = 1; other <= n; other++)
            if (joined[tower][other] && other != parent) size += count(n, other, tower);
        best = Math.min(best, Math.abs(n - 2 * size));
        return size;
    }

    public int solution(int n, int[][] wires) {
        for (int[] wire : wires) {
            joined[wire[0]][wire[1]] = true;
            joined[wire[1]][wire[0]] = true; // the way back
        }
        count(n, 1, 0);
        return best;
    }
}
