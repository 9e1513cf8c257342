// Right: the top or left cell and an orientation, with a 3-D visited array.
import java.util.*;

class Solution {
    int n;
    int[][] map;
    boolean[][][] visited;
    Queue<int[]> queue = new LinkedList<>();

    boolean free(int r, int c) {
        return r >= 0 && r < n && c >= 0 && c < n && map[r][c] == 0;
    }

    void add(int r, int c, int vertical, int time) {
        if (!free(r, c) || !free(r + vertical, c + 1 - vertical) || visited[r][c][vertical])
            return;
        visited[r][c][vertical] = true;
        queue.add(new int[] {r, c, vertical, time});
    }

    public int solution(int[][] board) {
        n = board.length;
        map = board;
        visited = new boolean[n][n][2];
        add(0, 0, 0, 0);
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            int r = now[0], c = now[1], v = now[2], time = now[3] + 1;
            if (r + v == n - 1 && c + 1 - v == n - 1)
                return now[3];
            for (int d = -1; d <= 1; d += 2) {
                add(r + d, c, v, time);
                add(r, c + d, v, time);
                for (int pivot = 0; pivot < 2; pivot++) {
                    if (v == 0 && free(r + d, c + 1 - pivot))
                        add(Math.min(r, r + d), c + pivot, 1, time);
                    if (v == 1 && free(r + 1 - pivot, c + d))
                        add(r + pivot, Math.min(c, c + d), 0, time);
                }
            }
        }
        return 0;
    }
}
