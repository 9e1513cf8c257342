// Fault: searches back from the goal, but only from the horizontal pose there.
#include <list>
#include <unordered_map>
#include <vector>

const int W = 128;
char ground[W * W];

int solution(std::vector<std::vector<int>> board) {
    int n = board.size();
    for (int r = 1; r <= n; ++r)
        for (int c = 1; c <= n; ++c) ground[r * W + c] = 1 - board[r - 1][c - 1];
    std::unordered_map<int, int> dist;
    std::list<std::pair<int, int>> todo;
    auto key = [](int a, int b) { return a < b ? a * W * W + b : b * W * W + a; };
    auto reach = [&](int a, int b, int time) {
        if (ground[a] && ground[b] && dist.emplace(key(a, b), time).second) todo.emplace_back(a, b);
    };
    reach(n * W + n - 1, n * W + n, 0);
    for (auto [a, b] : todo) {
        int time = dist[key(a, b)] + 1;
        for (int step : {-1, -W, 1, W}) {
            reach(a + step, b + step, time);
            if (a + step == b || b + step == a) continue;
            if (ground[b + step]) reach(a, a + step, time);
            if (ground[a + step]) reach(b, b + step, time);
        }
    }
    return dist[key(W + 1, W + 2)];
}
