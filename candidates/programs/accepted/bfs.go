// Breadth-first search with a map from position to tilts.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

type position struct{ red, blue int }

func roll(cells string, cell, step int) int {
	for cells[cell] != 'O' && cells[cell+step] != '#' {
		cell += step
	}
	return cell
}

func tilt(cells string, from position, step int) position {
	to := position{roll(cells, from.red, step), roll(cells, from.blue, step)}
	switch {
	case to.red != to.blue || cells[to.red] == 'O':
	case (from.red-from.blue)*step > 0:
		to.blue -= step
	default:
		to.red -= step
	}
	return to
}

func fewestTilts(cells string, width int) int {
	queue := []position{{strings.IndexByte(cells, 'R'), strings.IndexByte(cells, 'B')}}
	tilts := map[position]int{queue[0]: 0}
	for ; len(queue) > 0 && tilts[queue[0]] < 10; queue = queue[1:] {
		for _, step := range []int{-width, width, -1, 1} {
			next := tilt(cells, queue[0], step)
			if _, seen := tilts[next]; seen || cells[next.blue] == 'O' {
				continue
			}
			tilts[next] = tilts[queue[0]] + 1
			if cells[next.red] == 'O' {
				return tilts[next]
			}
			queue = append(queue, next)
		}
	}
	return -1
}

func main() {
	input := bufio.NewScanner(os.Stdin)
	input.Scan() // The rows say all that the header does.
	var rows []string
	for input.Scan() {
		rows = append(rows, input.Text())
	}
	fmt.Println(fewestTilts(strings.Join(rows, ""), len(rows[0])))
}
