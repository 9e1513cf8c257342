// Right: backtracking with pruning. It keeps its best in a static, as the site allows.
import java.util.*;

class Solution {
    static int answer = Integer.MAX_VALUE;
    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    static Map<Integer, List<int[]>> cards = new HashMap<>();

    public int solution(int[][] board, int r, int c) {
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++)
                if (board[i][j] != 0)
                    cards.computeIfAbsent(board[i][j], k -> new ArrayList<>())
                        .add(new int[] {i, j});
        dfs(board, new int[] {r, c}, cards.size(), 0);
        return answer;
    }

    void dfs(int[][] board, int[] cursor, int left, int count) {
        if (count + 3 * left >= answer)
            return;
        if (left == 0)
            answer = count;
        for (int label : cards.keySet()) {
            for (int first = 0; first < 2; first++) {
                int[] a = cards.get(label).get(first), b = cards.get(label).get(1 - first);
                if (board[a[0]][a[1]] == 0)
                    continue;
                int keys = bfs(board, cursor, a) + bfs(board, a, b) + 2;
                board[a[0]][a[1]] = board[b[0]][b[1]] = 0;
                dfs(board, b, left - 1, count + keys);
                board[a[0]][a[1]] = board[b[0]][b[1]] = label;
            }
        }
    }

    int bfs(int[][] board, int[] from, int[] to) {
        boolean[][] visited = new boolean[4][4];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {from[0], from[1], 0});
        while (true) {
            int[] now = queue.poll();
            if (now[0] == to[0] && now[1] == to[1])
                return now[2];
            if (visited[now[0]][now[1]])
                continue;
            visited[now[0]][now[1]] = true;
            for (int d = 0; d < 4; d++) {
                int r = now[0] + dr[d], c = now[1] + dc[d];
                if (out(r, c))
                    continue;
                queue.add(new int[] {r, c, now[2] + 1});
                while (board[r][c] == 0 && !out(r + dr[d], c + dc[d])) {
                    r += dr[d];
                    c += dc[d];
                }
                queue.add(new int[] {r, c, now[2] + 1});
            }
        }
    }

    boolean out(int r, int c) {
        return r < 0 || c < 0 || r > 3 || c > 3;
    }
}
