// A right solution, as in docs/learn/robot.md.
import java.util.*;

class Solution {
    static final int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1};

    // Its top or left cell comes first.
    static class Pose {
        int r1, c1, r2, c2, seconds;

        Pose(int r1, int c1, int r2, int c2, int seconds) {
            this.r1 = Math.min(r1, r2);
            this.c1 = Math.min(c1, c2);
            this.r2 = Math.max(r1, r2);
            this.c2 = Math.max(c1, c2);
            this.seconds = seconds;
        }

        List<Integer> cells() {
            return Arrays.asList(r1, c1, r2, c2);
        }
    }

    List<Pose> nextPoses(int[][] wall, Pose p) {
        List<Pose> poses = new ArrayList<>();
        for (int d = 0; d < 4; d++) {
            int r1 = p.r1 + DR[d], c1 = p.c1 + DC[d], r2 = p.r2 + DR[d], c2 = p.c2 + DC[d];
            if (wall[r1][c1] == 1 || wall[r2][c2] == 1)
                continue;
            poses.add(new Pose(r1, c1, r2, c2, p.seconds + 1));
            // Sideways, those two cells complete the 2x2 square of a turn.
            if (p.r1 == p.r2 ? DR[d] != 0 : DC[d] != 0) {
                poses.add(new Pose(p.r1, p.c1, r1, c1, p.seconds + 1));
                poses.add(new Pose(p.r2, p.c2, r2, c2, p.seconds + 1));
            }
        }
        return poses;
    }

    public int solution(int[][] board) {
        int n = board.length;
        int[][] wall = new int[n + 2][n + 2];
        for (int[] row : wall) Arrays.fill(row, 1);
        for (int r = 0; r < n; r++) System.arraycopy(board[r], 0, wall[r + 1], 1, n);
        Queue<Pose> queue = new ArrayDeque<>();
        Set<List<Integer>> seen = new HashSet<>();
        Pose start = new Pose(1, 1, 1, 2, 0);
        queue.add(start);
        seen.add(start.cells());
        while (true) {
            Pose pose = queue.poll();
            if (pose.r2 == n && pose.c2 == n)
                return pose.seconds;
            for (Pose moved : nextPoses(wall, pose)) {
                if (seen.contains(moved.cells()))
                    continue;
                seen.add(moved.cells());
                queue.add(moved);
            }
        }
    }
}
