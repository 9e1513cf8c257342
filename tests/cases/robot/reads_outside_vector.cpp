// Right answers, but it reads B[x][-1] before it tests the bounds.
#include <queue>
#include <string>
#include <vector>
using namespace std;
int N;
vector<vector<int>> B;
bool vis[100][100][2];
int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};
struct S {
    int x, y, d, t;
};
bool ok(int x, int y) { return x >= 0 && x < N && B[x][y] == 0 && y >= 0 && y < N; }
queue<S> q;
void go(int x, int y, int d, int t) {
    if (!vis[x][y][d]) {
        vis[x][y][d] = true;
        q.push({x, y, d, t});
    }
}
int solution(vector<vector<int>> board) {
    N = board.size();
    B = board;
    go(0, 0, 0, 0);
    while (!q.empty()) {
        auto [x, y, d, t] = q.front();
        q.pop();
        int x2 = x + d, y2 = y + 1 - d;
        if (x2 == N - 1 && y2 == N - 1) return t;
        for (int i = 0; i < 4; i++)
            if (ok(x + dx[i], y + dy[i]) && ok(x2 + dx[i], y2 + dy[i]))
                go(x + dx[i], y + dy[i], d, t + 1);
        if (d == 0) {
            if (ok(x - 1, y) && ok(x - 1, y + 1)) {
                go(x - 1, y, 1, t + 1);
                go(x - 1, y + 1, 1, t + 1);
            }
            if (ok(x + 1, y) && ok(x + 1, y + 1)) {
                go(x, y, 1, t + 1);
                go(x, y + 1, 1, t + 1);
            }
        } else {
            if (ok(x, y - 1) && ok(x + 1, y - 1)) {
                go(x, y - 1, 0, t + 1);
                go(x + 1, y - 1, 0, t + 1);
            }
            if (ok(x, y + 1) && ok(x + 1, y + 1)) {
                go(x, y, 0, t + 1);
                go(x + 1, y, 0, t + 1);
            }
        }
    }
    return 0;
}
