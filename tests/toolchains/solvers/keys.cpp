#include <vector>

int fewest_keys(const std::vector<std::vector<int>>& board, int r, int c) {
    struct State {
        int at, cards, up, keys;
    };
    int all = 0;
    for (int at = 0; at < 16; at++) all |= board[at / 4][at % 4] > 0 ? 1 << at : 0;
    std::vector<State> states = {{r * 4 + c, all, 16, 0}};
    std::vector<bool> seen(17 << 20);
    for (unsigned head = 0;; head++) {
        const State state = states[head];
        const int at = state.at, cards = state.cards, up = state.up, keys = state.keys;
        if (cards == 0) return keys;
        if (seen[(cards * 17 + up) * 16 + at]) continue;
        seen[(cards * 17 + up) * 16 + at] = true;
        if (cards >> at & 1 && up == 16) {
            states.push_back({at, cards, at, keys + 1});
        } else if (up < 16 && up != at && board[up / 4][up % 4] == board[at / 4][at % 4]) {
            states.push_back({at, cards ^ 1 << at ^ 1 << up, 16, keys + 1});
        }
        const int ways[4][2] = {{1, 3 - at % 4}, {-1, at % 4}, {4, 3 - at / 4}, {-4, at / 4}};
        for (const auto& way : ways) {
            const int step = way[0], room = way[1];
            if (room == 0) continue;
            int far = 1;
            while (far < room && !(cards >> (at + far * step) & 1)) far++;
            states.push_back({at + step, cards, up, keys + 1});
            states.push_back({at + far * step, cards, up, keys + 1});
        }
    }
}
