// Fault: a turn is one more row of the table, allowed whenever the two cells it ends on are free.
import java.util.*;

class Solution {
    // For each orientation: the change of row, the change of column, the new orientation.
    static final int[][][] MOVES = {
        {{0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 1, 1}, {-1, 0, 1},
            {-1, 1, 1}},
        {{0, 1, 1}, {0, -1, 1}, {1, 0, 1}, {-1, 0, 1}, {0, 0, 0}, {1, 0, 0}, {0, -1, 0},
            {1, -1, 0}},
    };

    public int solution(int[][] board) {
        int n = board.length;
        int[][][] dist = new int[2][n][n];
        dist[0][0][0] = 1;
        List<int[]> order = new ArrayList<>(List.of(new int[][] {{0, 0, 0}}));
        for (int i = 0; i < order.size(); i++) {
            int[] p = order.get(i);
            if (p[0] + p[1] == 2 * n - 3)
                return dist[p[2]][p[0]][p[1]] - 1;
            for (int[] move : MOVES[p[2]]) {
                int r = p[0] + move[0], c = p[1] + move[1], o = move[2];
                if (r < 0 || c < 0 || r + o >= n || c + 1 - o >= n)
                    continue;
                if (board[r][c] == 1 || board[r + o][c + 1 - o] == 1 || dist[o][r][c] > 0)
                    continue;
                dist[o][r][c] = dist[p[2]][p[0]][p[1]] + 1;
                order.add(new int[] {r, c, o});
            }
        }
        return 0;
    }
}
