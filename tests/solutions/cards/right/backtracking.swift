import Foundation

let ways = [(-1, 0), (1, 0), (0, -1), (0, 1)]
var answer = Int.max

func distance(_ board: [[Int]], _ from: (Int, Int), _ to: (Int, Int)) -> Int {
    var keys = Array(repeating: Array(repeating: -1, count: 4), count: 4)
    var queue = [from]
    keys[from.0][from.1] = 0
    while keys[to.0][to.1] < 0 {
        let (r, c) = queue.removeFirst()
        for (dr, dc) in ways {
            var line = [(Int, Int)]()
            var (nr, nc) = (r + dr, c + dc)
            while 0..<4 ~= nr && 0..<4 ~= nc {
                line.append((nr, nc))
                if board[nr][nc] != 0 { break }
                (nr, nc) = (nr + dr, nc + dc)
            }
            for case let (nr, nc)? in [line.first, line.last] where keys[nr][nc] < 0 {
                keys[nr][nc] = keys[r][c] + 1
                queue.append((nr, nc))
            }
        }
    }
    return keys[to.0][to.1]
}

func search(_ board: [[Int]], _ cursor: (Int, Int), _ keys: Int) {
    let cards = (0..<16).map { ($0 / 4, $0 % 4) }.filter { board[$0.0][$0.1] != 0 }
    if cards.isEmpty { answer = min(answer, keys) }
    if keys + cards.count * 2 - 1 >= answer { return }
    for a in cards {
        for b in cards where a != b && board[a.0][a.1] == board[b.0][b.1] {
            var rest = board
            rest[a.0][a.1] = 0
            rest[b.0][b.1] = 0
            search(rest, b, keys + distance(board, cursor, a) + distance(board, a, b) + 2)
        }
    }
}

func solution(_ board:[[Int]], _ r:Int, _ c:Int) -> Int {
    search(board, (r, c), 0)
    return answer
}
