// A right solution, as in docs/learn/cards.md.
import java.util.*;

class Solution {
    static final int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1};
    int[][] board;
    Map<Integer, List<int[]>> pairs = new HashMap<>();
    // By the labels that are left, as bits, and the cursor.
    int[][][] known = new int[1 << 7][4][4];

    boolean inside(int r, int c) {
        return r >= 0 && r < 4 && c >= 0 && c < 4;
    }

    int keysBetween(int[] start, int[] end) {
        Queue<int[]> queue = new ArrayDeque<>();
        boolean[][] seen = new boolean[4][4];
        queue.add(new int[] {start[0], start[1], 0});
        seen[start[0]][start[1]] = true;
        while (true) {
            int[] now = queue.poll();
            if (now[0] == end[0] && now[1] == end[1])
                return now[2];
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + DR[d], nc = now[1] + DC[d];
                if (!inside(nr, nc))
                    continue;
                int jr = nr, jc = nc;
                while (board[jr][jc] == 0 && inside(jr + DR[d], jc + DC[d])) {
                    jr += DR[d];
                    jc += DC[d];
                }
                for (int[] cell : new int[][] {{nr, nc}, {jr, jc}}) {
                    if (seen[cell[0]][cell[1]])
                        continue;
                    seen[cell[0]][cell[1]] = true;
                    queue.add(new int[] {cell[0], cell[1], now[2] + 1});
                }
            }
        }
    }

    int clear(int left, int[] cursor) {
        if (left == 0 || known[left][cursor[0]][cursor[1]] > 0)
            return known[left][cursor[0]][cursor[1]];
        int best = Integer.MAX_VALUE;
        for (int label : pairs.keySet()) {
            if ((left & 1 << label) == 0)
                continue;
            for (int first = 0; first < 2; first++) {
                int[] a = pairs.get(label).get(first), b = pairs.get(label).get(1 - first);
                int keys = keysBetween(cursor, a) + keysBetween(a, b) + 2;
                board[a[0]][a[1]] = board[b[0]][b[1]] = 0;
                best = Math.min(best, keys + clear(left ^ 1 << label, b));
                board[a[0]][a[1]] = board[b[0]][b[1]] = label;
            }
        }
        return known[left][cursor[0]][cursor[1]] = best;
    }

    public int solution(int[][] board, int r, int c) {
        this.board = board;
        int left = 0;
        for (int row = 0; row < 4; row++) {
            for (int col = 0; col < 4; col++) {
                int label = board[row][col];
                if (label == 0)
                    continue;
                pairs.computeIfAbsent(label, it -> new ArrayList<>()).add(new int[] {row, col});
                left |= 1 << label;
            }
        }
        return clear(left, new int[] {r, c});
    }
}
