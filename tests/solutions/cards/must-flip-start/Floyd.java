// Fault: when the cursor is on a card, no other card is tried first.
import java.util.*;

class Solution {
    Map<String, Integer> memo = new HashMap<>();

    public int solution(int[][] board, int r, int c) {
        return best(Arrays.stream(board).flatMapToInt(Arrays::stream).toArray(), r * 4 + c);
    }

    int best(int[] cells, int cursor) {
        String key = Arrays.toString(cells) + cursor;
        if (memo.containsKey(key))
            return memo.get(key);
        int[][] dist = floyd(cells);
        int best = Arrays.stream(cells).sum() == 0 ? 0 : 999;
        for (int a = 0; a < 16; a++) {
            if (cells[cursor] != 0 && a != cursor)
                continue;
            for (int b = 0; b < 16; b++) {
                if (a == b || cells[a] == 0 || cells[a] != cells[b])
                    continue;
                int[] rest = cells.clone();
                rest[a] = rest[b] = 0;
                best = Math.min(best, dist[cursor][a] + dist[a][b] + 2 + best(rest, b));
            }
        }
        memo.put(key, best);
        return best;
    }

    int[][] floyd(int[] cells) {
        int[][] dist = new int[16][16];
        for (int i = 0; i < 16; i++) {
            Arrays.fill(dist[i], 99);
            int[] step = {-4, 4, -1, 1}, room = {i / 4, 3 - i / 4, i % 4, 3 - i % 4};
            for (int d = 0; d < 4; d++) {
                if (room[d] == 0)
                    continue;
                int far = 1;
                while (far < room[d] && cells[i + far * step[d]] == 0) far++;
                dist[i][i + step[d]] = dist[i][i + far * step[d]] = 1;
            }
            dist[i][i] = 0;
        }
        for (int k = 0; k < 16; k++)
            for (int[] from : dist)
                for (int j = 0; j < 16; j++) from[j] = Math.min(from[j], from[k] + dist[k][j]);
        return dist;
    }
}
