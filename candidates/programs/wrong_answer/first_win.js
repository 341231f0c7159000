// Wrong: a depth-first search that returns the first win it meets, not the shortest.
const grid = require('fs').readFileSync(0).toString().trim().split('\n').slice(1);
const VERTICAL = [{dy: 1, dx: 0}, {dy: -1, dx: 0}];
const HORIZONTAL = [{dy: 0, dx: 1}, {dy: 0, dx: -1}];

function locate(letter) {
  const y = grid.findIndex((row) => row.includes(letter));
  return {y, x: grid[y].indexOf(letter)};
}

// Null once the marble has dropped.
function slide({y, x}, way, other) {
  const next = {y: y + way.dy, x: x + way.dx};
  if (grid[next.y][next.x] === 'O') return null;
  const blocked = other !== null && other.y === next.y && other.x === next.x;
  return blocked || grid[next.y][next.x] === '#' ? {y, x} : slide(next, way, other);
}

function dfs(red, blue, ways, depth) {
  if (depth > 10) return -1;
  for (const way of ways) {
    const partway = slide(red, way, blue);
    const movedBlue = slide(blue, way, partway);
    if (movedBlue === null) continue;
    if (partway === null) return depth;
    const movedRed = slide(partway, way, movedBlue);
    const found = dfs(movedRed, movedBlue, way.dy ? HORIZONTAL : VERTICAL, depth + 1);
    if (found !== -1) return found;
  }
  return -1;
}

process.stdout.write(`${dfs(locate('R'), locate('B'), [...VERTICAL, ...HORIZONTAL], 1)}\n`);
