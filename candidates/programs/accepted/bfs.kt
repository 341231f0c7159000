// Breadth-first search over sets of positions.
package marbles

private class Maze(
    val cells: String,
    val width: Int,
) {
    val hole = cells.indexOf('O')

    tailrec fun roll(
        cell: Int,
        step: Int,
    ): Int = if (cell == hole || cells[cell + step] == '#') cell else roll(cell + step, step)

    fun tilt(
        from: Pair<Int, Int>,
        step: Int,
    ): Pair<Int, Int> {
        val red = roll(from.first, step)
        val blue = roll(from.second, step)
        return when {
            red != blue || red == hole -> Pair(red, blue)
            (from.first - from.second) * step > 0 -> Pair(red, blue - step)
            else -> Pair(red - step, blue)
        }
    }

    fun fewestTilts(): Int {
        val seen = HashSet<Pair<Int, Int>>()
        var layer = listOf(Pair(cells.indexOf('R'), cells.indexOf('B')))
        for (tilts in 1..10) {
            layer =
                layer
                    .flatMap { from -> listOf(-1, 1, -width, width).map { tilt(from, it) } }
                    .filter { it.second != hole && seen.add(it) }
            if (layer.any { it.first == hole }) return tilts
        }
        return -1
    }
}

fun main() {
    val (height, width) = readLine()!!.split(" ").map { it.toInt() }
    println(Maze((1..height).joinToString("") { readLine()!! }, width).fewestTilts())
}
