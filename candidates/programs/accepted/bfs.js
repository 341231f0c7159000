// Breadth-first search, one layer of positions for each tilt.
const [, columns, ...rows] = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/);
const width = Number(columns);
const cells = rows.join('');
const hole = cells.indexOf('O');

function roll(cell, step, other) {
  while (cell !== hole && cells[cell + step] !== '#') {
    if (cell + step === other && other !== hole) break;
    cell += step;
  }
  return cell;
}

// The marble in front rolls first.
function tilt(red, blue, step) {
  if ((red - blue) * step > 0) {
    const front = roll(red, step, blue);
    return [front, roll(blue, step, front)];
  }
  const front = roll(blue, step, red);
  return [roll(red, step, front), front];
}

function solve() {
  const seen = new Set();
  let layer = [[cells.indexOf('R'), cells.indexOf('B')]];
  for (let tilts = 1; tilts <= 10; tilts++) {
    const next = [];
    for (const position of layer) {
      for (const step of [1, -1, width, -width]) {
        const [red, blue] = tilt(position[0], position[1], step);
        if (blue === hole || seen.has(red * 100 + blue)) continue;
        if (red === hole) return tilts;
        seen.add(red * 100 + blue);
        next.push([red, blue]);
      }
    }
    layer = next;
  }
  return -1;
}

console.log(String(solve()));
