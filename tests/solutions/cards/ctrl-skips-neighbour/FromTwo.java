// Fault: Ctrl starts looking for a card two cells away.
import java.util.*;

class Solution {
    public int solution(int[][] board, int r, int c) {
        int all = 0;
        for (int i = 0; i < 16; i++)
            if (board[i / 4][i % 4] > 0)
                all |= 1 << i;
        Set<List<Integer>> seen = new HashSet<>();
        Queue<List<Integer>> queue = new LinkedList<>();
        queue.offer(List.of(all, r, c, -1));
        for (int keys = 0;; keys++) {
            for (int size = queue.size(); size > 0; size--) {
                List<Integer> state = queue.poll();
                if (!seen.add(state))
                    continue;
                int cards = state.get(0), row = state.get(1), col = state.get(2), up = state.get(3);
                if (cards == 0)
                    return keys;
                for (int d = 0; d < 4; d++) {
                    int dr = d < 2 ? d * 2 - 1 : 0, dc = d < 2 ? 0 : d * 2 - 5, far = 2;
                    if (!has(0xffff, row + dr, col + dc))
                        continue;
                    if (!has(cards, row + dr * far, col + dc * far))
                        far++;
                    while (!has(0xffff, row + dr * far, col + dc * far)) far--;
                    queue.offer(List.of(cards, row + dr, col + dc, up));
                    queue.offer(List.of(cards, row + dr * far, col + dc * far, up));
                }
                int at = row * 4 + col;
                if (!has(cards, row, col) || at == up)
                    continue;
                if (up < 0)
                    queue.offer(List.of(cards, row, col, at));
                else if (board[up / 4][up % 4] == board[row][col])
                    queue.offer(List.of(cards - (1 << at) - (1 << up), row, col, -1));
            }
        }
    }

    static boolean has(int cells, int r, int c) {
        return r >= 0 && r < 4 && c >= 0 && c < 4 && (cells >> (r * 4 + c) & 1) == 1;
    }
}
