//! Adds two numbers, to show that Rust works.

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let numbers = line.split_whitespace().map(|word| word.parse::<i32>());
    println!("{}", numbers.map(Result::unwrap).sum::<i32>());
}
