import java.util.*;

class Solution {
    int[] dr = {-1, 1, 0, 0};
    int[] dc = {0, 0, -1, 1};

    public int solution(int[][] board, int r, int c) {
        int goal = 0;
        for (int[] row : board)
            for (int v : row)
                if (v > 0)
                    goal |= 1 << v;
        boolean[][][] visited = new boolean[16][128][17];
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {r, c, 0, 16, 0});
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            int y = cur[0], x = cur[1], mask = cur[2], open = cur[3], cnt = cur[4];
            if (mask == goal)
                return cnt;
            int p = y * 4 + x;
            if (visited[p][mask][open])
                continue;
            visited[p][mask][open] = true;
            if (alive(board[y][x], mask)) {
                if (open == 16)
                    q.add(new int[] {y, x, mask, p, cnt});
                else if (open != p && board[open / 4][open % 4] == board[y][x])
                    q.add(new int[] {y, x, mask | 1 << board[y][x], 16, cnt + 1});
            }
            for (int d = 0; d < 4; d++) {
                int ny = y + dr[d], nx = x + dc[d];
                if (!in(ny, nx))
                    continue;
                q.add(new int[] {ny, nx, mask, open, cnt + 1});
                while (board[ny][nx] == 0 && in(ny + dr[d], nx + dc[d])) {
                    ny += dr[d];
                    nx += dc[d];
                }
                q.add(new int[] {ny, nx, mask, open, cnt + 1});
            }
        }
        return -1;
    }

    boolean alive(int v, int mask) {
        return v > 0 && (mask & 1 << v) == 0;
    }

    boolean in(int y, int x) {
        return y >= 0 && y < 4 && x >= 0 && x < 4;
    }
}
