// Fault: a Ctrl that runs off the board is dropped, where it should stop on the last cell.
#include <map>
#include <string>
#include <vector>
using namespace std;
using Cell = pair<int, int>;
using Cards = map<Cell, int>;

map<Cell, int> bfs(const Cards& cards, Cell start) {
    map<Cell, int> dist = {{start, 0}};
    vector<Cell> order = {start};
    for (size_t i = 0; i < order.size(); i++) {
        Cell now = order[i];
        for (Cell d : {Cell(0, 1), Cell(1, 0), Cell(0, -1), Cell(-1, 0)}) {
            for (int k = 1;; k++) {
                Cell to(now.first + d.first * k, now.second + d.second * k);
                if (to.first < 0 || to.first >= 4 || to.second < 0 || to.second >= 4) break;
                if ((k == 1 || cards.count(to)) && dist.emplace(to, dist[now] + 1).second)
                    order.push_back(to);
                if (cards.count(to)) break;
            }
        }
    }
    return dist;
}

map<pair<Cards, Cell>, int> memo;

int solve(const Cards& cards, Cell cursor) {
    if (cards.empty()) return 0;
    if (memo.count({cards, cursor})) return memo[{cards, cursor}];
    auto dist = bfs(cards, cursor);
    int best = 987654321;
    for (auto a : cards)
        for (auto b : cards) {
            if (a == b || a.second != b.second) continue;
            Cards rest = cards;
            rest.erase(a.first), rest.erase(b.first);
            best =
                min(best, dist[a.first] + bfs(cards, a.first)[b.first] + 2 + solve(rest, b.first));
        }
    return memo[{cards, cursor}] = best;
}

int solution(vector<vector<int>> board, int r, int c) {
    Cards cards;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            if (board[i][j]) cards[{i, j}] = board[i][j];
    return solve(cards, {r, c});
}
