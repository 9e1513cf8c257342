// Right: every order of pairs, a search for each leg, and both ends of each pair carried forward.
#include <algorithm>
#include <queue>
#include <vector>
using namespace std;

const int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};

int bfs(const vector<vector<int>>& board, int from, int to) {
    vector<int> dist(16, -1);
    queue<int> q;
    dist[from] = 0;
    for (q.push(from); dist[to] < 0; q.pop()) {
        for (int k = 0; k < 8; k++) {
            int r = q.front() / 4, c = q.front() % 4, d = k % 4;
            while (r + dr[d] >= 0 && r + dr[d] < 4 && c + dc[d] >= 0 && c + dc[d] < 4) {
                r += dr[d], c += dc[d];
                if (k < 4 || board[r][c]) break;
            }
            if (dist[r * 4 + c] >= 0) continue;
            dist[r * 4 + c] = dist[q.front()] + 1;
            q.push(r * 4 + c);
        }
    }
    return dist[to];
}

int solution(vector<vector<int>> board, int r, int c) {
    vector<int> at[7], order;
    for (int i = 0; i < 16; i++) at[board[i / 4][i % 4]].push_back(i);
    for (int label = 1; label <= 6; label++)
        if (!at[label].empty()) order.push_back(label);
    int answer = 1e9;
    do {
        auto left = board;
        int p = r * 4 + c, q = p, onP = 0, onQ = 0;
        for (int label : order) {
            int a = at[label][0], b = at[label][1];
            int toA = min(onP + bfs(left, p, a), onQ + bfs(left, q, a));
            int toB = min(onP + bfs(left, p, b), onQ + bfs(left, q, b));
            p = a, onP = toB + bfs(left, b, a) + 2;
            q = b, onQ = toA + bfs(left, a, b) + 2;
            left[a / 4][a % 4] = left[b / 4][b % 4] = 0;
        }
        answer = min({answer, onP, onQ});
    } while (next_permutation(order.begin(), order.end()));
    return answer;
}
