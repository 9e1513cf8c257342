import java.util.*;

class Solution {
    int[][] slide = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int[][][] turn = {{{0, 0, 1, 1}, {0, 1, 1, 0}, {-1, 0, -1, 1}, {-1, 1, -1, 0}},
        {{0, 0, 1, 1}, {1, 0, 0, 1}, {0, -1, 1, 1}, {1, -1, 0, -1}}};
    int[][] map;
    int n;
    boolean[][][] visited;
    Queue<int[]> q;

    public int solution(int[][] board) {
        map = board;
        n = board.length;
        visited = new boolean[n][n][2];
        q = new ArrayDeque<>();
        add(0, 0, 0, 0);
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            int r = cur[0], c = cur[1], d = cur[2], time = cur[3];
            if (r + d == n - 1 && c + 1 - d == n - 1)
                return time;
            for (int[] s : slide) add(r + s[0], c + s[1], d, time + 1);
            for (int[] t : turn[d]) {
                if (isFree(r + t[2], c + t[3]))
                    add(r + t[0], c + t[1], 1 - d, time + 1);
            }
        }
        return -1;
    }

    void add(int r, int c, int d, int time) {
        if (!isFree(r, c) || !isFree(r + d, c + 1 - d) || visited[r][c][d])
            return;
        visited[r][c][d] = true;
        q.add(new int[] {r, c, d, time});
    }

    boolean isFree(int r, int c) {
        return r >= 0 && c >= 0 && r < n && c < n && map[r][c] == 0;
    }
}
