// Fault: the visited key is both rows and then both columns (counted from 0) run together.
import java.util.*;

class Solution {
    static class Robot {
        int top, left, bottom, right, time;

        Robot(int r1, int c1, int r2, int c2, int time) {
            top = Math.min(r1, r2);
            bottom = Math.max(r1, r2);
            left = Math.min(c1, c2);
            right = Math.max(c1, c2);
            this.time = time;
        }

        String key() {
            return "" + top + bottom + left + right;
        }
    }

    public int solution(int[][] board) {
        int last = board.length - 1;
        Set<String> visited = new HashSet<>();
        Deque<Robot> queue = new ArrayDeque<>();
        queue.add(new Robot(0, 0, 0, 1, 0));
        for (Robot p; (p = queue.poll()) != null;) {
            if (!visited.add(p.key()))
                continue;
            if (p.bottom == last && p.right == last)
                return p.time;
            for (int[] d : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                Robot q = new Robot(
                    p.top + d[0], p.left + d[1], p.bottom + d[0], p.right + d[1], p.time + 1);
                if (q.top < 0 || q.left < 0 || q.bottom > last || q.right > last)
                    continue;
                if (board[q.top][q.left] + board[q.bottom][q.right] > 0)
                    continue;
                queue.add(q);
                if (p.top == p.bottom ? d[0] == 0 : d[1] == 0)
                    continue;
                queue.add(new Robot(p.top, p.left, q.top, q.left, q.time));
                queue.add(new Robot(p.bottom, p.right, q.bottom, q.right, q.time));
            }
        }
        return -1;
    }
}
