// Adds two numbers, to show that Kotlin works.
fun main() {
    println(readLine()!!.split(" ").map { it.toInt() }.sum())
}
