
func fewestKeys(_ board: [[Int]], _ r: Int, _ c: Int) -> Int {
    let labels = board.flatMap { $0 }
    let all = (0..<16).reduce(0) { labels[$1] > 0 ? $0 | 1 << $1 : $0 }
    var states = [(at: r * 4 + c, cards: all, up: 16, keys: 0)]
    var seen = Set<Int>()
    for head in 0... {
        let (at, cards, up, keys) = states[head]
        if cards == 0 { return keys }
        if !seen.insert((cards * 17 + up) * 16 + at).inserted { continue }
        if cards >> at & 1 == 1 && up == 16 {
            states.append((at, cards, at, keys + 1))
        } else if up < 16 && up != at && labels[up] == labels[at] {
            states.append((at, cards ^ 1 << at ^ 1 << up, 16, keys + 1))
        }
        let (row, col) = (at / 4, at % 4)
        for (step, room) in [(1, 3 - col), (-1, col), (4, 3 - row), (-4, row)] where room > 0 {
            var far = 1
            while far < room && cards >> (at + far * step) & 1 == 0 { far += 1 }
            states.append((at + step, cards, up, keys + 1))
            states.append((at + far * step, cards, up, keys + 1))
        }
    }
    return -1
}
