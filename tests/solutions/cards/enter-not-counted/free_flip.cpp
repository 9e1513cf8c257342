// Fault: Enter goes to the front of the deque at no cost.
#include <deque>
#include <set>
#include <tuple>
#include <vector>

int solution(std::vector<std::vector<int>> board, int r, int c) {
    int cards = 0;
    for (int i = 0; i < 16; ++i) cards |= (board[i / 4][i % 4] != 0) << i;
    std::deque<std::tuple<int, int, int, int>> todo{{0, cards, 4 * r + c, -1}};
    std::set<std::tuple<int, int, int>> done;
    while (true) {
        auto [keys, left, at, up] = todo.front();
        todo.pop_front();
        if (!left) return keys;
        if (!done.insert({left, at, up}).second) continue;
        if (up < 0 && left >> at & 1) todo.push_front({keys, left, at, at});
        if (up >= 0 && up != at && board[up / 4][up % 4] == board[at / 4][at % 4])
            todo.push_front({keys, left ^ 1 << at ^ 1 << up, at, -1});
        const int steps[] = {1, -1, 4, -4}, edges[] = {at | 3, at & 12, at | 12, at & 3};
        for (int d = 0; d < 4; ++d) {
            if (at == edges[d]) continue;
            int to = at + steps[d];
            todo.push_back({keys + 1, left, to, up});
            while (to != edges[d] && !(left >> to & 1)) to += steps[d];
            todo.push_back({keys + 1, left, to, up});
        }
    }
}
