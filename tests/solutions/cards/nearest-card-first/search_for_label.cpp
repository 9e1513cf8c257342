// Fault: flips whichever card of the label the search meets first, so ties go by direction.
#include <bits/stdc++.h>
using namespace std;

struct Node {
    int r, c, keys;
};
int dr[4] = {1, 0, -1, 0}, dc[4] = {0, -1, 0, 1};

bool ok(int r, int c) { return 0 <= r && r < 4 && 0 <= c && c < 4; }

Node take(vector<vector<int>>& board, Node start, int label) {
    bool seen[4][4] = {};
    deque<Node> q = {start};
    for (;; q.pop_front()) {
        auto [r, c, keys] = q.front();
        if (board[r][c] == label) {
            board[r][c] = 0;
            return {r, c, keys + 1};
        }
        if (seen[r][c]) continue;
        seen[r][c] = true;
        for (int d = 0; d < 4; d++) {
            Node next = {r + dr[d], c + dc[d], keys + 1};
            if (!ok(next.r, next.c)) continue;
            q.push_back(next);
            while (!board[next.r][next.c] && ok(next.r + dr[d], next.c + dc[d]))
                next.r += dr[d], next.c += dc[d];
            q.push_back(next);
        }
    }
}

int solution(vector<vector<int>> board, int r, int c) {
    set<int> labels;
    for (auto& row : board) labels.insert(row.begin(), row.end());
    vector<int> order(labels.upper_bound(0), labels.end());
    int answer = INT_MAX;
    do {
        auto copy = board;
        Node cursor = {r, c, 0};
        for (int label : order) cursor = take(copy, take(copy, cursor, label), label);
        answer = min(answer, cursor.keys);
    } while (next_permutation(order.begin(), order.end()));
    return answer;
}
