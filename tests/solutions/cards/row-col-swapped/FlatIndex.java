// Fault: numbers the cells row by row, but the cursor column by column.
import java.util.Arrays;

class Solution {
    private final int[] label = new int[16];

    public int solution(int[][] board, int r, int c) {
        for (int i = 0; i < 4; i++) System.arraycopy(board[i], 0, label, i * 4, 4);
        int[][] finish = new int[64][16];
        int full = 0;
        for (int card : label) full |= (1 << card) >> 1;
        for (int mask = 1; mask <= full; mask++) {
            int[] best = finish[mask], holding = new int[16];
            Arrays.fill(best, 100);
            for (int a = 0; a < 16; a++)
                for (int b = 0; b < 16; b++) {
                    if (a == b || label[a] != label[b] || !present(mask, a))
                        continue;
                    Arrays.fill(holding, 100);
                    holding[b] = finish[mask - (1 << label[b] - 1)][b] + 1;
                    relax(holding, mask);
                    best[a] = holding[a] + 1;
                }
            relax(best, mask);
        }
        return finish[full][c * 4 + r];
    }

    private boolean present(int mask, int cell) {
        return (mask * 2 >> label[cell]) % 2 == 1;
    }

    private void relax(int[] cost, int mask) {
        for (int round = 0; round < 6; round++)
            for (int from = 0; from < 16; from++)
                for (int step : new int[] {-4, -1, 1, 4}) {
                    int to = from;
                    while (to + step >= 0 && to + step < 16
                        && (step % 4 == 0 || (to + step) / 4 == to / 4)) {
                        to += step;
                        cost[from] = Math.min(cost[from], cost[from + step] + 1);
                        if (present(mask, to))
                            break;
                    }
                    cost[from] = Math.min(cost[from], cost[to] + 1);
                }
    }
}
