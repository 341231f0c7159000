// Wrong: a marble drops only if it comes to rest on the hole.
const [, , ...grid] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const DIRECTIONS = [[1, 0], [-1, 0], [0, 1], [0, -1]];

function find(mark) {
  const y = grid.findIndex((row) => row.includes(mark));
  return { y, x: grid[y].indexOf(mark) };
}

function roll({ y, x }, dy, dx) {
  let moved = 0;
  while (grid[y + dy][x + dx] !== '#') {
    y += dy;
    x += dx;
    moved++;
  }
  return { y, x, moved, fell: grid[y][x] === 'O' };
}

function solve() {
  const queue = [{ red: find('R'), blue: find('B'), count: 0 }];
  const seen = new Set();
  while (queue.length > 0) {
    const now = queue.shift();
    if (now.count >= 10) return -1;
    for (const [dy, dx] of DIRECTIONS) {
      const red = roll(now.red, dy, dx);
      const blue = roll(now.blue, dy, dx);
      if (blue.fell) continue;
      if (red.fell) return now.count + 1;
      if (red.y === blue.y && red.x === blue.x) {
        const late = red.moved > blue.moved ? red : blue;
        late.y -= dy;
        late.x -= dx;
      }
      const key = [red.y, red.x, blue.y, blue.x].join();
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push({ red, blue, count: now.count + 1 });
    }
  }
  return -1;
}

console.log(solve());
