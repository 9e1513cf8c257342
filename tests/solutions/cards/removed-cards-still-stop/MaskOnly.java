// Fault: marks cleared labels in a mask, but Ctrl looks at the board, which never changes.
import java.util.ArrayDeque;

class Solution {
    static final int[][] WAYS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    int[][][][] keys = new int[128][17][4][4];
    ArrayDeque<int[]> queue = new ArrayDeque<>();

    void push(int mask, int up, int r, int c, int count) {
        if (keys[mask][up][r][c] > 0)
            return;
        keys[mask][up][r][c] = count;
        queue.addLast(new int[] {mask, up, r, c});
    }

    public int solution(int[][] board, int r, int c) {
        int labels = 0;
        for (int[] row : board)
            for (int label : row) labels |= 1 << label;
        push(labels & ~1, 16, r, c, 1);
        while (!queue.isEmpty()) {
            int[] s = queue.removeFirst();
            int mask = s[0], up = s[1], count = keys[mask][up][s[2]][s[3]];
            if (mask == 0)
                return count - 1;
            int label = board[s[2]][s[3]], at = s[2] * 4 + s[3];
            if (up == 16 && (mask & 1 << label) != 0)
                push(mask, at, s[2], s[3], count + 1);
            if (up != 16 && up != at && board[up / 4][up % 4] == label)
                push(mask ^ 1 << label, 16, s[2], s[3], count + 1);
            for (int[] way : WAYS) {
                int nr = s[2], nc = s[3];
                for (int n = 0; ((nr + way[0] | nc + way[1]) & ~3) == 0; n++) {
                    nr += way[0];
                    nc += way[1];
                    if (n == 0)
                        push(mask, up, nr, nc, count + 1);
                    if (board[nr][nc] != 0)
                        break;
                }
                push(mask, up, nr, nc, count + 1);
            }
        }
        return -1;
    }
}
