// Fault: a pose is the cell that starts on 0,0 and a heading, and only the heading ever turns.
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    static int[] rowStep = {0, 1, 0, -1};
    static int[] colStep = {1, 0, -1, 0};

    static boolean isWall(int[][] board, int r, int c) {
        return r < 0 || c < 0 || r >= board.length || c >= board.length || board[r][c] != 0;
    }

    public int solution(int[][] board) {
        int goal = board.length - 1;
        boolean[][][] seen = new boolean[goal + 1][goal + 1][4];
        Queue<int[]> q = new ArrayDeque<>();
        q.offer(new int[4]);
        while (q.peek() != null) {
            int[] cur = q.remove();
            int r = cur[0], c = cur[1], heading = cur[2], seconds = cur[3];
            if (seen[r][c][heading])
                continue;
            seen[r][c][heading] = true;
            int noseR = r + rowStep[heading], noseC = c + colStep[heading];
            if (Math.max(r, noseR) == goal && Math.max(c, noseC) == goal)
                return seconds;
            for (int i = 0; i < 4; i++) {
                if (isWall(board, r + rowStep[i], c + colStep[i]))
                    continue;
                if (isWall(board, noseR + rowStep[i], noseC + colStep[i]))
                    continue;
                q.offer(new int[] {r + rowStep[i], c + colStep[i], heading, seconds + 1});
                if ((i + heading) % 2 == 1)
                    q.offer(new int[] {r, c, i, seconds + 1});
            }
        }
        return 0;
    }
}
