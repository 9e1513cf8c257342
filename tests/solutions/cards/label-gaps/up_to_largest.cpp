// Fault: clears every label up to the largest, so a missing one costs a trip to 0,0.
#include <algorithm>
#include <vector>
using namespace std;

int grid[4][4], place[7][2], found[7], largest, memo[128][16];

void spread(int r, int c, int keys, int mask, int* dist) {
    if (dist[r * 4 + c] <= keys) return;
    dist[r * 4 + c] = keys;
    for (int d = 0; d < 4; d++) {
        int dr = (d == 0) - (d == 1), dc = (d == 2) - (d == 3), nr = r, nc = c;
        for (int n = 0; unsigned(nr + dr) < 4 && unsigned(nc + dc) < 4; n++) {
            nr += dr, nc += dc;
            if (n == 0) spread(nr, nc, keys + 1, mask, dist);
            if (mask >> grid[nr][nc] & 1) break;
        }
        spread(nr, nc, keys + 1, mask, dist);
    }
}

int leg(int from, int to, int mask) {
    vector<int> dist(16, 7);
    spread(from / 4, from % 4, 0, mask, dist.data());
    return dist[to] + 1;
}

int go(int mask, int at) {
    int& best = memo[mask][at];
    if (mask == 0 || best) return best;
    best = 1000;
    for (int label = 1; label <= largest; label++)
        for (int k = 0; k < 2 && mask >> label & 1; k++) {
            int a = place[label][k], b = place[label][!k];
            best = min(best, leg(at, a, mask) + leg(a, b, mask) + go(mask ^ 1 << label, b));
        }
    return best;
}

int solution(vector<vector<int>> board, int r, int c) {
    for (int i = 0; i < 16; i++) {
        int label = grid[i / 4][i % 4] = board[i / 4][i % 4];
        if (label) place[label][found[label]++] = i;
        largest = max(largest, label);
    }
    return go((2 << largest) - 2, r * 4 + c);
}
