// Wrong: rolls each marble on its own and lets both end on one cell.
const [header, ...map] = require('fs').readFileSync(0, 'utf8').trimEnd().split('\n');
const width = parseInt(header.split(' ')[1], 10);
const flat = map.flatMap((row) => row.split(''));

// For each direction, where a marble on each cell ends.
const ends = [width, -1, -width, 1].map((delta) => flat.map((symbol, start) => {
  let cell = start;
  while (symbol !== '#' && flat[cell] !== 'O' && flat[cell + delta] !== '#') cell += delta;
  return cell;
}));

let codes = [flat.indexOf('R') * 128 + flat.indexOf('B')];
let answer = -1;
for (let turn = 1; turn <= 10 && answer < 0; turn += 1) {
  const reached =
      codes.flatMap((code) => ends.map((end) => end[code >> 7] * 128 + end[code % 128]));
  codes = [...new Set(reached)].filter((code) => flat[code % 128] !== 'O');
  if (codes.some((code) => flat[code >> 7] === 'O')) answer = turn;
}
console.log(answer.toString());
