// A right solution, as in docs/learn/cards.md.
#include <algorithm>
#include <climits>
#include <map>
#include <queue>
#include <vector>
using namespace std;

struct Cell {
    int r, c;
};

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};
vector<vector<int>> board;
map<int, vector<Cell>> pairs;
// By the labels that are left, as bits, and the cursor.
int known[1 << 7][4][4];

bool inside(int r, int c) { return r >= 0 && r < 4 && c >= 0 && c < 4; }

int keys_between(Cell start, Cell end) {
    queue<pair<Cell, int>> q;
    bool seen[4][4] = {};
    q.push({start, 0});
    seen[start.r][start.c] = true;
    while (true) {
        Cell now = q.front().first;
        int keys = q.front().second;
        q.pop();
        if (now.r == end.r && now.c == end.c) return keys;
        for (int d = 0; d < 4; d++) {
            Cell step = {now.r + DR[d], now.c + DC[d]};
            if (!inside(step.r, step.c)) continue;
            Cell jump = step;
            while (board[jump.r][jump.c] == 0 && inside(jump.r + DR[d], jump.c + DC[d])) {
                jump = {jump.r + DR[d], jump.c + DC[d]};
            }
            for (Cell cell : {step, jump}) {
                if (seen[cell.r][cell.c]) continue;
                seen[cell.r][cell.c] = true;
                q.push({cell, keys + 1});
            }
        }
    }
}

int clear(int left, Cell cursor) {
    if (left == 0 || known[left][cursor.r][cursor.c] > 0) return known[left][cursor.r][cursor.c];
    int best = INT_MAX;
    for (int label = 1; label <= 6; label++) {
        if ((left & 1 << label) == 0) continue;
        for (int first = 0; first < 2; first++) {
            Cell a = pairs[label][first], b = pairs[label][1 - first];
            int keys = keys_between(cursor, a) + keys_between(a, b) + 2;
            board[a.r][a.c] = board[b.r][b.c] = 0;
            best = min(best, keys + clear(left ^ 1 << label, b));
            board[a.r][a.c] = board[b.r][b.c] = label;
        }
    }
    return known[left][cursor.r][cursor.c] = best;
}

int solution(vector<vector<int>> input, int r, int c) {
    board = input;
    int left = 0;
    for (int row = 0; row < 4; row++) {
        for (int col = 0; col < 4; col++) {
            if (board[row][col] == 0) continue;
            pairs[board[row][col]].push_back({row, col});
            left |= 1 << board[row][col];
        }
    }
    return clear(left, {r, c});
}
