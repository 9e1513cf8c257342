// Right: the set of states after each key, with the cleared labels as a bit mask.
class Solution {
    data class State(
        val r: Int,
        val c: Int,
        val cleared: Int,
        val open: Pair<Int, Int>?,
    )

    fun solution(
        board: Array<IntArray>,
        r: Int,
        c: Int,
    ): Int {
        val all = board.flatMap { it.toList() }.fold(1) { mask, label -> mask or (1 shl label) }
        var layer = listOf(State(r, c, 1, null))
        val seen = layer.toHashSet()
        var keys = 0
        while (layer.none { it.cleared == all }) {
            layer = layer.flatMap { next(board, it) }.filter(seen::add)
            keys++
        }
        return keys
    }

    private fun next(
        board: Array<IntArray>,
        s: State,
    ) = buildList {
        fun hasCard(
            r: Int,
            c: Int,
        ) = s.cleared shr board[r][c] and 1 == 0
        for ((dr, dc) in listOf(0 to 1, 0 to -1, 1 to 0, -1 to 0)) {
            val ray = (1..3).map { s.copy(r = s.r + dr * it, c = s.c + dc * it) }.filter { it.r in 0..3 && it.c in 0..3 }
            if (ray.isEmpty()) continue
            add(ray.first())
            add(ray.firstOrNull { hasCard(it.r, it.c) } ?: ray.last())
        }
        val label = board[s.r][s.c]
        when {
            !hasCard(s.r, s.c) || s.open == s.r to s.c -> {}

            s.open == null -> {
                add(s.copy(open = s.r to s.c))
            }

            board[s.open.first][s.open.second] == label -> {
                add(s.copy(cleared = s.cleared or (1 shl label), open = null))
            }
        }
    }
}
