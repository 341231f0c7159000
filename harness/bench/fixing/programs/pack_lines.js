const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const height = Number(tokens[0]);
const width = Number(tokens[1]);
const UP = 0;
const DOWN = 1;
const LEFT = 2;
const RIGHT = 3;

// Packs the marbles of one line towards index 0.
function pack(line, dropped) {
  let free = 0;
  let open = false;
  for (let i = 0; i < line.length; i++) {
    const cell = line[i];
    if (cell === '#') {
      free = i + 1;
      open = false;
    } else if (cell === 'O') {
      open = true;
    } else if (cell === 'R' || cell === 'B') {
      line[i] = '.';
      if (open) {
        dropped.push(cell);
      } else {
        line[free] = cell;
        free++;
      }
    }
  }
}

function getColumn(grid, c) {
  const line = [];
  for (let r = 0; r < height; r++) {
    line.push(grid[r][c]);
  }
  return line;
}

function setColumn(grid, c, line) {
  for (let r = 0; r < height; r++) {
    grid[r][c] = line[r];
  }
}

function tilt(grid, dir) {
  const dropped = [];
  switch (dir) {
    case UP:
      for (let c = 1; c < width - 1; c++) {
        const line = getColumn(grid, c);
        pack(line, dropped);
        setColumn(grid, c, line);
      }
      break;
    case DOWN:
      for (let c = 1; c < width - 1; c++) {
        const line = getColumn(grid, c).reverse();
        pack(line, dropped);
        setColumn(grid, c, line.reverse());
      }
      break;
    case LEFT:
      for (let r = 1; r < height - 1; r++) {
        pack(grid[r], dropped);
      }
      break;
    case RIGHT:
      for (let r = 1; r < height - 1; r++) {
        grid[r].reverse();
        pack(grid[r], dropped);
        grid[r].reverse();
      }
      break;
  }
  return dropped;
}

function toText(grid) {
  return grid.map((row) => row.join('')).join('');
}

function search(first) {
  const seen = new Set([toText(first)]);
  let current = [first];
  let turn = 0;
  while (turn < 10) {
    turn++;
    const next = [];
    for (const grid of current) {
      for (const dir of [UP, DOWN, LEFT, RIGHT]) {
        const copy = grid.map((row) => row.slice());
        const dropped = tilt(copy, dir);
        if (dropped.includes('B')) continue;
        if (dropped.includes('R')) return turn;
        const text = toText(copy);
        if (!seen.has(text)) {
          seen.add(text);
          next.push(copy);
        }
      }
    }
    current = next;
  }
  return -1;
}

const rows = [];
for (let i = 0; i < height; i++) {
  rows.push(tokens[i + 2].split(''));
}
console.log(search(rows));
