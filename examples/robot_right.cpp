// A right solution, as in docs/learn/robot.md.
#include <algorithm>
#include <array>
#include <queue>
#include <set>
#include <vector>
using namespace std;

// The row and column of the top or left cell, and then those of the other.
using Pose = array<int, 4>;

const int DR[] = {-1, 1, 0, 0}, DC[] = {0, 0, -1, 1};

Pose on_cells(int r1, int c1, int r2, int c2) {
    return {min(r1, r2), min(c1, c2), max(r1, r2), max(c1, c2)};
}

vector<Pose> next_poses(const vector<vector<int>>& wall, Pose p) {
    vector<Pose> poses;
    for (int d = 0; d < 4; d++) {
        int r1 = p[0] + DR[d], c1 = p[1] + DC[d], r2 = p[2] + DR[d], c2 = p[3] + DC[d];
        if (wall[r1][c1] == 1 || wall[r2][c2] == 1) continue;
        poses.push_back({r1, c1, r2, c2});
        // Sideways, those two cells complete the 2x2 square of a turn.
        if (p[0] == p[2] ? DR[d] != 0 : DC[d] != 0) {
            poses.push_back(on_cells(p[0], p[1], r1, c1));
            poses.push_back(on_cells(p[2], p[3], r2, c2));
        }
    }
    return poses;
}

int solution(vector<vector<int>> board) {
    int n = board.size();
    vector<vector<int>> wall(n + 2, vector<int>(n + 2, 1));
    for (int r = 0; r < n; r++) copy(board[r].begin(), board[r].end(), wall[r + 1].begin() + 1);
    Pose start = {1, 1, 1, 2};
    queue<pair<Pose, int>> q;
    set<Pose> seen = {start};
    q.push({start, 0});
    while (true) {
        Pose pose = q.front().first;
        int seconds = q.front().second;
        q.pop();
        if (pose[2] == n && pose[3] == n) return seconds;
        for (Pose moved : next_poses(wall, pose)) {
            if (seen.count(moved)) continue;
            seen.insert(moved);
            q.push({moved, seconds + 1});
        }
    }
}
