// Wrong: a slip in the table of directions lists "right" twice and "left" never.
const DY = [-1, 1, 0, 0];
const DX = [0, 0, 1, 1];
const board = `${require('fs').readFileSync('/dev/stdin')}`.split('\n').slice(1, -1);

function* positionsOf(symbols) {
  for (const symbol of symbols) {
    for (const [y, row] of board.entries()) {
      if (row.includes(symbol)) yield [y, row.indexOf(symbol)];
    }
  }
}

function roll([y, x], d, count = 0) {
  if (board[y][x] === 'O') return {count, fell: true};
  if (board[y + DY[d]][x + DX[d]] === '#') return {count, at: [y, x]};
  return roll([y + DY[d], x + DX[d]], d, count + 1);
}

function bfs() {
  const states = [[...positionsOf('RB'), 1]];
  const keys = new Set();
  for (const [redAt, blueAt, depth] of states) {
    for (let d = 0; d < 4 && depth < 11; d++) {
      const red = roll(redAt, d);
      const blue = roll(blueAt, d);
      if (blue.fell) continue;
      if (red.fell) return depth;
      if (`${red.at}` === `${blue.at}`) {
        const last = red.count > blue.count ? red : blue;
        last.at = [last.at[0] - DY[d], last.at[1] - DX[d]];
      }
      const key = `${red.at} ${blue.at}`;
      if (!keys.has(key)) states.push([red.at, blue.at, depth + 1]);
      keys.add(key);
    }
  }
  return -1;
}

console.log(`${bfs()}`);
