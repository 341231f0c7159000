// Wrong: solves the sibling problem, and prints 1 or 0 for whether ten tilts can win.
const source = require('fs').readFileSync(0, 'latin1');
const pitch = source.split('\n')[1].length + 1;

const restingPlace = (index, force) => source[index] === 'O' || source[index + force] === '#' ?
    index :
    restingPlace(index + force, force);

function escapes(red, blue, forces, remaining) {
  return remaining > 0 && forces.some((force) => {
    const stops = [red, blue].map((index) => restingPlace(index, force));
    if (source[stops[1]] === 'O') return false;
    if (source[stops[0]] === 'O') return true;
    if (stops[0] === stops[1]) stops[Math.sign(blue - red) === Math.sign(force) ? 0 : 1] -= force;
    return escapes(...stops, [pitch / force, -pitch / force], remaining - 1);
  });
}

const possible = escapes(source.indexOf('R'), source.indexOf('B'), [pitch, -pitch, 1, -1], 10);
console.log(possible ? '1' : '0');
