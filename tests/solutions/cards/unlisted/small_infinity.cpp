// Fault: its "infinity" is 32, and the hardest boards take 33 keys.
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

const int INF = 32;
struct State {
    int mask, up, r, c;
};
int dist[128][17][4][4];

int solution(vector<vector<int>> board, int r, int c) {
    memset(dist, -1, sizeof dist);
    queue<State> q;
    auto cost = [](State s) -> int& { return dist[s.mask][s.up][s.r][s.c]; };
    State start{0, 16, r, c};
    for (auto row : board)
        for (int card : row) start.mask |= card ? 1 << card : 0;
    cost(start) = 0;
    int answer = INF;
    for (q.push(start); !q.empty(); q.pop()) {
        State s = q.front();
        if (s.mask == 0 && cost(s) < answer) answer = cost(s);
        auto visit = [&](State t) {
            if (cost(t) == -1) cost(t) = cost(s) + 1, q.push(t);
        };
        auto empty = [&](int i, int j) { return !(s.mask & 1 << board[i][j]); };
        for (int way : {-1, 1}) {
            int i = s.r + way, j = s.c + way;
            if (i >= 0 && i < 4) {
                visit({s.mask, s.up, i, s.c});
                while (i % 3 && empty(i, s.c)) i += way;
                visit({s.mask, s.up, i, s.c});
            }
            if (j >= 0 && j < 4) {
                visit({s.mask, s.up, s.r, j});
                while (j % 3 && empty(s.r, j)) j += way;
                visit({s.mask, s.up, s.r, j});
            }
        }
        int at = s.r * 4 + s.c, card = board[s.r][s.c];
        if (empty(s.r, s.c) || s.up == at) continue;
        if (s.up == 16)
            visit({s.mask, at, s.r, s.c});
        else if (board[s.up / 4][s.up % 4] == card)
            visit({s.mask - (1 << card), 16, s.r, s.c});
    }
    return answer;
}
