// Adds two numbers, to show that Go works.
package main

import "fmt"

func main() {
	var first, second int
	fmt.Scan(&first, &second)
	fmt.Println(first + second)
}
