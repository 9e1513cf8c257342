import Foundation

struct Robot: Hashable {
    let r: Int, c: Int
    let upright: Bool
}

func solution(_ board:[[Int]]) -> Int {
    let n = board.count
    func free(_ r: Int, _ c: Int) -> Bool { r >= 0 && c >= 0 && r < n && c < n && board[r][c] == 0 }
    func fits(_ it: Robot) -> Bool {
        free(it.r, it.c) && (it.upright ? free(it.r + 1, it.c) : free(it.r, it.c + 1))
    }
    var level = [Robot(r: 0, c: 0, upright: false)]
    var seen = Set(level)
    var seconds = 0
    while !level.isEmpty {
        var next = [Robot]()
        for it in level {
            if it.r + it.c == 2 * n - 3 { return seconds }
            for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let slid = Robot(r: it.r + dr, c: it.c + dc, upright: it.upright)
                guard fits(slid) else { continue }
                var moves = [slid]
                if it.upright && dc != 0 {
                    moves += [0, 1].map { Robot(r: it.r + $0, c: min(it.c, slid.c), upright: false) }
                } else if !it.upright && dr != 0 {
                    moves += [0, 1].map { Robot(r: min(it.r, slid.r), c: it.c + $0, upright: true) }
                }
                next += moves.filter { seen.insert($0).inserted }
            }
        }
        level = next
        seconds += 1
    }
    return -1
}
