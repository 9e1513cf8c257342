func solution(_ board:[[Int]]) -> Int {
    let width = board.count + 1
    var free = Set<Int>()
    for (r, row) in board.enumerated() {
        for (c, wall) in row.enumerated() where wall == 0 { free.insert(r * width + c) }
    }
    let goal = free.max()!
    var queue = [(cells: [0, 1], seconds: 0)]
    var seen: Set = [[0, 1]]
    var head = 0
    while head < queue.count {
        let (cells, seconds) = queue[head]
        head += 1
        if cells[1] == goal { return seconds }
        for step in [1, -1, width, -width] {
            var moves = [cells.map { $0 + step }]
            if abs(step) != cells[1] - cells[0] {
                moves += cells.map { [$0, $0 + step].sorted() }
            }
            for move in moves where move.allSatisfy(free.contains) && seen.insert(move).inserted {
                queue.append((move, seconds + 1))
            }
        }
    }
    return 0
}
