// Fault: follows only the cheaper order of each pair; on a tie it starts with the leftmost card.
import java.awt.Point;
import java.util.*;

class Solution {
    int[][] map;

    public int solution(int[][] board, int r, int c) {
        map = board;
        return clear(new Point(c, r));
    }

    int clear(Point cursor) {
        int best = 0;
        for (int label = 1; label <= 6; label++) {
            List<Point> two = new ArrayList<>();
            for (int col = 0; col < 4; col++)
                for (int row = 0; row < 4; row++)
                    if (map[row][col] == label)
                        two.add(new Point(col, row));
            if (two.isEmpty())
                continue;
            int forward = move(cursor, two.get(0)) + move(two.get(0), two.get(1));
            int backward = move(cursor, two.get(1)) + move(two.get(1), two.get(0));
            for (Point p : two) map[p.y][p.x] = 0;
            int total =
                Math.min(forward, backward) + 2 + clear(two.get(forward > backward ? 0 : 1));
            for (Point p : two) map[p.y][p.x] = label;
            if (best == 0 || total < best)
                best = total;
        }
        return best;
    }

    int move(Point from, Point to) {
        Map<Point, Integer> dist = new HashMap<>(Map.of(from, 0));
        Deque<Point> queue = new ArrayDeque<>(List.of(from));
        while (!dist.containsKey(to)) {
            Point now = queue.poll();
            for (int[] d : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
                for (int reach : new int[] {1, 3}) {
                    Point p = new Point(now);
                    for (int i = 0; i < reach; i++) {
                        p.move(Math.max(0, Math.min(3, p.x + d[0])),
                            Math.max(0, Math.min(3, p.y + d[1])));
                        if (map[p.y][p.x] > 0)
                            break;
                    }
                    if (dist.putIfAbsent(p, dist.get(now) + 1) == null)
                        queue.add(p);
                }
            }
        }
        return dist.get(to);
    }
}
