class Keys {
    static int fewest(int[][] board, int r, int c) {
        int all = 0;
        for (int at = 0; at < 16; at++) all |= board[at / 4][at % 4] > 0 ? 1 << at : 0;
        java.util.ArrayDeque<int[]> queue = new java.util.ArrayDeque<>();
        java.util.Set<Integer> seen = new java.util.HashSet<>();
        for (queue.add(new int[] {r * 4 + c, all, 16, 0});;) {
            int[] state = queue.remove();
            int at = state[0], cards = state[1], up = state[2], keys = state[3] + 1;
            if (cards == 0)
                return keys - 1;
            if (!seen.add((cards * 17 + up) * 16 + at))
                continue;
            if ((cards >> at & 1) == 1 && up == 16) {
                queue.add(new int[] {at, cards, at, keys});
            } else if (up < 16 && up != at && board[up / 4][up % 4] == board[at / 4][at % 4]) {
                queue.add(new int[] {at, cards ^ 1 << at ^ 1 << up, 16, keys});
            }
            for (int step : new int[] {1, -1, 4, -4}) {
                if (!canStep(at, step))
                    continue;
                int to = at + step;
                queue.add(new int[] {to, cards, up, keys});
                while ((cards >> to & 1) == 0 && canStep(to, step)) to += step;
                queue.add(new int[] {to, cards, up, keys});
            }
        }
    }

    static boolean canStep(int from, int step) {
        return from + step >= 0 && from + step < 16 && Math.abs((from + step) % 4 - from % 4) < 2;
    }
}
