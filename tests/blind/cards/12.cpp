#include <algorithm>
#include <queue>
#include <vector>
using namespace std;

int dy[4] = {0, 0, -1, 1};
int dx[4] = {-1, 1, 0, 0};

bool ok(int y, int x) { return y >= 0 && y < 4 && x >= 0 && x < 4; }

int bfs(vector<vector<int>>& b, int s, int e) {
    vector<int> dist(16, -1);
    queue<int> q;
    q.push(s);
    dist[s] = 0;
    while (!q.empty() && dist[e] < 0) {
        int p = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int y = p / 4 + dy[d], x = p % 4 + dx[d];
            if (!ok(y, x)) continue;
            int step = y * 4 + x;
            while (b[y][x] == 0 && ok(y + dy[d], x + dx[d])) y += dy[d], x += dx[d];
            for (int n : {step, y * 4 + x}) {
                if (dist[n] >= 0) continue;
                dist[n] = dist[p] + 1;
                q.push(n);
            }
        }
    }
    return dist[e];
}

int solution(vector<vector<int>> board, int r, int c) {
    vector<int> pos[7], order;
    for (int i = 0; i < 16; i++) {
        int v = board[i / 4][i % 4];
        if (v == 0) continue;
        if (pos[v].empty()) order.push_back(v);
        pos[v].push_back(i);
    }
    sort(order.begin(), order.end());
    int n = order.size(), answer = 1e9;
    do {
        for (int bit = 0; bit < n; bit++) {
            vector<vector<int>> b = board;
            int cur = r * 4 + c, sum = 0;
            for (int i = 0; i < n && sum < answer; i++) {
                int k = (bit >> i) & 1;
                int s = pos[order[i]][k], e = pos[order[i]][1 - k];
                sum += bfs(b, cur, s) + bfs(b, s, e) + 2;
                b[e / 4][e % 4] = 0;
                cur = e;
            }
            answer = min(answer, sum);
        }
    } while (next_permutation(order.begin(), order.end()));
    return answer;
}
