// Breadth-first search with a queue and a hash set.
use std::collections::{HashSet, VecDeque};
use std::io::{self, Read};

fn roll(cells: &[u8], mut cell: isize, step: isize) -> isize {
    while cells[cell as usize] != b'O' && cells[(cell + step) as usize] != b'#' {
        cell += step;
    }
    cell
}

fn fewest_tilts(cells: &[u8], width: isize) -> Option<i32> {
    let find = |piece| cells.iter().position(|&c| c == piece).map(|i| i as isize);
    let hole = find(b'O')?;
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(find(b'R')?, find(b'B')?, 1)]);
    while let Some((red, blue, tilts)) = queue.pop_front() {
        for step in [width, -width, 1, -1] {
            let next = match (roll(cells, red, step), roll(cells, blue, step)) {
                (_, b) if b == hole => continue,
                (r, _) if r == hole => return Some(tilts),
                (r, b) if r != b => (r, b),
                (r, b) if (red - blue) * step > 0 => (r, b - step),
                (r, b) => (r - step, b),
            };
            if tilts < 10 && seen.insert(next) {
                queue.push_back((next.0, next.1, tilts + 1));
            }
        }
    }
    None
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let rows: Vec<&str> = text.lines().skip(1).collect();
    let answer = fewest_tilts(rows.concat().as_bytes(), rows[0].len() as isize);
    println!("{}", answer.unwrap_or(-1));
    Ok(())
}
