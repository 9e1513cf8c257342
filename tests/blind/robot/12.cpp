#include <queue>
#include <vector>
using namespace std;

struct Robot {
    int y, x, d, t;
};
int dy[4] = {0, 1, 0, -1};
int dx[4] = {1, 0, -1, 0};

int solution(vector<vector<int>> board) {
    int n = board.size();
    auto ok = [&](int y, int x) { return y >= 0 && x >= 0 && y < n && x < n && board[y][x] == 0; };
    vector<vector<int>> seen(n * n, vector<int>(4, 0));
    queue<Robot> q;
    auto go = [&](int y, int x, int d, int t) {
        if (!ok(y, x) || !ok(y + dy[d], x + dx[d]) || seen[y * n + x][d]) return;
        seen[y * n + x][d] = 1;
        q.push({y, x, d, t});
    };
    go(0, 0, 0, 0);
    while (!q.empty()) {
        Robot cur = q.front();
        q.pop();
        int ty = cur.y + dy[cur.d], tx = cur.x + dx[cur.d];
        if (cur.y == n - 1 && cur.x == n - 1) return cur.t;
        if (ty == n - 1 && tx == n - 1) return cur.t;
        for (int i = 0; i < 4; i++) go(cur.y + dy[i], cur.x + dx[i], cur.d, cur.t + 1);
        for (int k : {1, 3}) {
            int nd = (cur.d + k) % 4;
            if (ok(ty + dy[nd], tx + dx[nd])) go(cur.y, cur.x, nd, cur.t + 1);
        }
    }
    return -1;
}
