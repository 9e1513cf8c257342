// Fault: Ctrl goes straight to the edge, whatever lies between.
class Solution {
    private fun moves(at: Int): List<Int> {
        val (r, c) = at / 4 to at % 4
        val rows = listOf(r - 1, r + 1, 0, 3).filter { it in 0..3 }
        val cols = listOf(c - 1, c + 1, 0, 3).filter { it in 0..3 }
        return rows.map { it * 4 + c } + cols.map { r * 4 + it }
    }

    private val dist =
        List(16) { from ->
            val rings = generateSequence(setOf(from)) { it.flatMap(::moves).toSet() }
            List(16) { to -> rings.indexOfFirst { to in it } }
        }

    private fun clear(
        pairs: List<List<Int>>,
        at: Int,
    ): Int =
        pairs.minOfOrNull { pair ->
            val rest = pairs.filter { it != pair }
            val (a, b) = pair
            2 + minOf(dist[at][a] + dist[a][b] + clear(rest, b), dist[at][b] + dist[b][a] + clear(rest, a))
        } ?: 0

    fun solution(
        board: Array<IntArray>,
        r: Int,
        c: Int,
    ): Int {
        val byLabel = (0..15).groupBy { board[it / 4][it % 4] } - 0
        return clear(byLabel.values.toList(), r * 4 + c)
    }
}
