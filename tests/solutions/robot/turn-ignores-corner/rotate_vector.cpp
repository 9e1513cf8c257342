// Fault: swings one cell round the other and checks only where it lands.
#include <array>
#include <set>
#include <vector>
using namespace std;
typedef array<int, 4> Pose;

int solution(vector<vector<int>> board) {
    const int n = board.size();
    auto wall = [&](int r, int c) { return min(r, c) < 0 || max(r, c) >= n || board[r][c]; };
    set<Pose> seen;
    vector<Pose> level{{0, 0, 0, 1}};
    for (int time = 0; !level.empty(); time++) {
        vector<Pose> next;
        for (auto [a, b, c, d] : level) {
            if (wall(a, b) || wall(c, d) || !seen.insert({a, b, c, d}).second) continue;
            if (a + b == 2 * n - 2 || c + d == 2 * n - 2) return time;
            for (int s : {1, -1}) {
                next.push_back({a + s, b, c + s, d});
                next.push_back({a, b + s, c, d + s});
                next.push_back({a, b, a + s * (d - b), b - s * (c - a)});
                next.push_back({c + s * (b - d), d - s * (a - c), c, d});
            }
        }
        level.swap(next);
    }
    return -1;
}
