// Fault: its queue has room for 15,000 poses, and a large open map has nearly 20,000.
class Solution {
    static int[] queue = new int[15000], time = new int[2 << 14];
    static boolean[] floor = new boolean[1 << 14];
    static int head, tail;

    static void push(int cell, int upright, int seconds) {
        if (time[cell * 2 + upright] != 0)
            return;
        time[cell * 2 + upright] = seconds;
        queue[tail++] = cell * 2 + upright;
    }

    public int solution(int[][] board) {
        int n = board.length;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) floor[(i + 1 << 7) + j + 1] = board[i][j] == 0;
        push(129, 0, 1);
        while (head < tail) {
            int pose = queue[head++], cell = pose / 2, upright = pose % 2;
            int length = upright == 1 ? 128 : 1;
            if (cell + length == n * 129)
                return time[pose] - 1;
            for (int step : new int[] {128, 1, -128, -1}) {
                if (!floor[cell + step] || !floor[cell + length + step])
                    continue;
                push(cell + step, upright, time[pose] + 1);
                if (step == length || step == -length)
                    continue;
                push(cell + Math.min(step, 0), upright ^ 1, time[pose] + 1);
                push(cell + length + Math.min(step, 0), upright ^ 1, time[pose] + 1);
            }
        }
        return 0;
    }
}
