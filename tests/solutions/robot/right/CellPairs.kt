// Right: a hash set of robots, each a pair of cells in reading order.
data class Cell(
    val r: Int,
    val c: Int,
) {
    operator fun plus(other: Cell) = Cell(r + other.r, c + other.c)
}

class Solution {
    fun solution(board: Array<IntArray>): Int {
        fun free(cell: Cell) = board.getOrNull(cell.r)?.getOrNull(cell.c) == 0
        val goal = Cell(board.lastIndex, board.lastIndex)
        val queue = ArrayDeque(listOf(Triple(Cell(0, 0), Cell(0, 1), 0)))
        val seen = HashSet<Pair<Cell, Cell>>()
        while (true) {
            val (a, b, time) = queue.removeFirst()
            if (b == goal) return time
            if (!seen.add(a to b)) continue
            for (step in listOf(Cell(1, 0), Cell(0, 1), Cell(-1, 0), Cell(0, -1))) {
                if (!free(a + step) || !free(b + step)) continue
                queue.add(Triple(a + step, b + step, time + 1))
                if ((a.r == b.r) == (step.r == 0)) continue
                for (pivot in listOf(a, b)) {
                    val end = pivot + step
                    queue.add(if (step.r + step.c > 0) Triple(pivot, end, time + 1) else Triple(end, pivot, time + 1))
                }
            }
        }
    }
}
