// Right answers, but it reads dist[-1][y] before it tests the bounds.
#include <algorithm>
#include <queue>
#include <vector>
using namespace std;
typedef pair<int, int> P;
int dx[4] = {-1, 1, 0, 0}, dy[4] = {0, 0, -1, 1};
vector<vector<int>> b;
vector<P> pos[7];
int ans = 1e9;
bool in(int x, int y) { return x >= 0 && y >= 0 && x < 4 && y < 4; }
int bfs(P s, P e) {
    int dist[4][4];
    fill(&dist[0][0], &dist[0][0] + 16, -1);
    queue<P> q;
    q.push(s);
    dist[s.first][s.second] = 0;
    while (!q.empty()) {
        P c = q.front();
        q.pop();
        if (c == e) return dist[c.first][c.second];
        for (int d = 0; d < 4; d++) {
            int x = c.first + dx[d], y = c.second + dy[d];
            if (dist[x][y] < 0 && in(x, y)) {
                dist[x][y] = dist[c.first][c.second] + 1;
                q.push({x, y});
            }
            if (!in(x, y)) continue;
            while (b[x][y] == 0 && in(x + dx[d], y + dy[d])) {
                x += dx[d];
                y += dy[d];
            }
            if (dist[x][y] < 0) {
                dist[x][y] = dist[c.first][c.second] + 1;
                q.push({x, y});
            }
        }
    }
    return 0;
}
void dfs(P cur, int cnt) {
    if (cnt >= ans) return;
    bool any = false;
    for (int k = 1; k <= 6; k++) {
        if (pos[k].empty() || b[pos[k][0].first][pos[k][0].second] == 0) continue;
        any = true;
        for (int o = 0; o < 2; o++) {
            P a = pos[k][o], z = pos[k][1 - o];
            int cost = bfs(cur, a) + bfs(a, z) + 2;
            b[a.first][a.second] = b[z.first][z.second] = 0;
            dfs(z, cnt + cost);
            b[a.first][a.second] = b[z.first][z.second] = k;
        }
    }
    if (!any) ans = cnt;
}
int solution(vector<vector<int>> board, int r, int c) {
    b = board;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            if (b[i][j]) pos[b[i][j]].push_back({i, j});
    dfs({r, c}, 0);
    return ans;
}
