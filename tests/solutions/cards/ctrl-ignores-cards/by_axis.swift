// Each axis takes one key to an edge or a neighbour, and otherwise two.
func keys(_ from: Int, _ to: Int) -> Int {
    if from == to { return 0 }
    return to == 0 || to == 3 || abs(from - to) == 1 ? 1 : 2
}

func distance(_ from: Int, _ to: Int) -> Int {
    keys(from / 4, to / 4) + keys(from % 4, to % 4)
}

func fewest(_ pairs: [[Int]], _ cursor: Int) -> Int {
    var best = pairs.isEmpty ? 0 : Int.max
    for pair in pairs {
        let rest = pairs.filter { $0 != pair }
        for (a, b) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            best = min(best, distance(cursor, a) + distance(a, b) + 2 + fewest(rest, b))
        }
    }
    return best
}

func solution(_ board:[[Int]], _ r:Int, _ c:Int) -> Int {
    let labels = board.flatMap { $0 }
    let cards = labels.indices.filter { labels[$0] != 0 }
    return fewest(Array(Dictionary(grouping: cards) { labels[$0] }.values), r * 4 + c)
}
