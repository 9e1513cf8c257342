data class Keys(
    val at: Int,
    val cards: Set<Int>,
    val up: Int?,
)

fun fewestKeys(
    board: Array<IntArray>,
    r: Int,
    c: Int,
): Int {
    val cells = board.flatMap { it.asList() }
    var layer = setOf(Keys(r * 4 + c, cells.indices.filter { cells[it] > 0 }.toSet(), null))
    val seen = HashSet<Keys>()
    var keys = 0
    while (layer.none { it.cards.isEmpty() }) {
        val following = HashSet<Keys>()
        for ((at, cards, up) in layer) {
            if (at in cards && up == null) following += Keys(at, cards, at)
            if (up != null && up != at && cells[up] == cells[at]) following += Keys(at, cards - at - up, null)
            for ((step, room) in listOf(1 to 3 - at % 4, -1 to at % 4, 4 to 3 - at / 4, -4 to at / 4)) {
                val line = (1..room).map { at + it * step }.ifEmpty { listOf(at) }
                following += Keys(line.first(), cards, up)
                following += Keys(line.find { it in cards } ?: line.last(), cards, up)
            }
        }
        layer = following.filter { seen.add(it) }.toSet()
        keys++
    }
    return keys
}
