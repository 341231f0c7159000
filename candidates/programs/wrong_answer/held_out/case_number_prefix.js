// Wrong: puts "#1" before the answer, as judges with numbered cases ask.
const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const width = Number(lines[0].trim().split(/\s+/)[1]);
const tiles = lines.slice(1).map((line) => line.trim()).join('');
const hole = tiles.indexOf('O');

const restingPlace = (at, step) =>
  at === hole || tiles[at + step] === '#' ? at : restingPlace(at + step, step);

function tilt(red, blue, step) {
  const [r, b] = [restingPlace(red, step), restingPlace(blue, step)];
  if (r !== b || r === hole) return [r, b];
  return red * step < blue * step ? [r - step, b] : [r, b - step];
}

function explore(red, blue, depth, steps) {
  if (blue === hole) return Infinity;
  if (red === hole) return depth;
  if (depth === 10) return Infinity;
  let best = Infinity;
  for (const step of steps) {
    const turns = Math.abs(step) === 1 ? [-width, width] : [-1, 1];
    best = Math.min(best, explore(...tilt(red, blue, step), depth + 1, turns));
  }
  return best;
}

const answer = explore(tiles.indexOf('R'), tiles.indexOf('B'), 0, [width, 1, -width, -1]);
console.log(`#1 ${answer === Infinity ? -1 : answer}`);
