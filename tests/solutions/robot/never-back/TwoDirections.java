// Fault: turns to either side, but slides only in the first two directions, down and right.
import java.util.*;

public class Solution {
    public int solution(int[][] board) {
        int n = board.length, w = n + 2;
        BitSet free = new BitSet(), seen = new BitSet();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) free.set((r + 1) * w + c + 1, board[r][c] == 0);
        int[] steps = {w, 1, -w, -1};
        PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(s -> s[2]));
        heap.add(new int[] {w + 1, w + 2, 0});
        while (heap.size() > 0) {
            int[] s = heap.poll();
            int low = Math.min(s[0], s[1]), high = Math.max(s[0], s[1]);
            int id = 2 * low + (high - low) / w;
            if (high == n * w + n)
                return s[2];
            if (seen.get(id))
                continue;
            seen.set(id);
            for (int d = 0; d < 4; d++) {
                int a = low + steps[d], b = high + steps[d];
                if (!free.get(a) || !free.get(b))
                    continue;
                if (d < 2)
                    heap.add(new int[] {a, b, s[2] + 1});
                if (Math.abs(steps[d]) != high - low) {
                    heap.add(new int[] {low, a, s[2] + 1});
                    heap.add(new int[] {high, b, s[2] + 1});
                }
            }
        }
        return -1;
    }
}
