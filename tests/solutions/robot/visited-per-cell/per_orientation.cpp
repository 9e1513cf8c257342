// Fault: marks cells for each orientation, and skips a pose whose cells are both marked.
#include <queue>
#include <vector>
using namespace std;

struct Robot {
    int r, c, upright, time;
};
bool open[102][102], marked[2][102][102];
queue<Robot> robots;

void push(int r, int c, int upright, int time) {
    int r2 = r + upright, c2 = c + !upright;
    if (!open[r][c] || !open[r2][c2]) return;
    if (marked[upright][r][c] && marked[upright][r2][c2]) return;
    marked[upright][r][c] = marked[upright][r2][c2] = true;
    robots.push({r, c, upright, time});
}

int solution(vector<vector<int>> board) {
    int n = board.size();
    for (int i = 0; i < n * n; i++) open[i / n + 1][i % n + 1] = !board[i / n][i % n];
    for (push(1, 1, 0, 0); !robots.empty(); robots.pop()) {
        auto [r, c, upright, time] = robots.front();
        if (r + c == 2 * n - 1) return time;
        push(r - 1, c, upright, time + 1);
        push(r + 1, c, upright, time + 1);
        push(r, c - 1, upright, time + 1);
        push(r, c + 1, upright, time + 1);
        for (int back = 0; back < 2; back++) {
            int i = upright ? r : r - back, j = upright ? c - back : c;
            if (!(open[i][j] && open[i + 1][j] && open[i][j + 1] && open[i + 1][j + 1])) continue;
            push(i, j, !upright, time + 1);
            push(i + upright, j + !upright, !upright, time + 1);
        }
    }
    return 0;
}
