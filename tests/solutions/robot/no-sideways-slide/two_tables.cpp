// Fault: a lying robot slides only left and right, and a standing one only up and down.
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

int solution(vector<vector<int>> board) {
    const int n = board.size(), INF = 1 << 30;
    vector<vector<int>> lying(n, vector<int>(n, INF)), standing = lying;
    queue<tuple<bool, int, int>> q;
    auto empty = [&](int r, int c) { return r >= 0 && c >= 0 && r < n && c < n && !board[r][c]; };
    auto lie = [&](int r, int c, int t) {
        if (empty(r, c) && empty(r, c + 1) && t < lying[r][c])
            lying[r][c] = t, q.emplace(true, r, c);
    };
    auto stand = [&](int r, int c, int t) {
        if (empty(r, c) && empty(r + 1, c) && t < standing[r][c])
            standing[r][c] = t, q.emplace(false, r, c);
    };
    for (lie(0, 0, 0); q.size(); q.pop()) {
        auto [flat, r, c] = q.front();
        if (flat) {
            int t = lying[r][c] + 1;
            lie(r, c - 1, t), lie(r, c + 1, t);
            if (empty(r - 1, c) && empty(r - 1, c + 1)) stand(r - 1, c, t), stand(r - 1, c + 1, t);
            if (empty(r + 1, c) && empty(r + 1, c + 1)) stand(r, c, t), stand(r, c + 1, t);
        } else {
            int t = standing[r][c] + 1;
            stand(r - 1, c, t), stand(r + 1, c, t);
            if (empty(r, c - 1) && empty(r + 1, c - 1)) lie(r, c - 1, t), lie(r + 1, c - 1, t);
            if (empty(r, c + 1) && empty(r + 1, c + 1)) lie(r, c, t), lie(r + 1, c, t);
        }
    }
    return min(lying[n - 1][n - 2], standing[n - 2][n - 1]);
}
