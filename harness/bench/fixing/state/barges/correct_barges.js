// Solves Barges by backtracking over barge objects.
const fs = require('fs');

const tokens = fs.readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let at = 0;
const next = () => tokens[at++];

function solve() {
  const n = next();
  const m = next();
  const p = next();
  const barges = Array.from({ length: m }, () => ({ room: next(), cargo: [] }));
  const crates = Array.from({ length: n }, () => ({ weight: next(), price: next() }));
  const clash = Array.from({ length: n }, () => new Array(n).fill(false));
  for (let i = 0; i < p; i++) {
    const a = next() - 1;
    const b = next() - 1;
    clash[a][b] = clash[b][a] = true;
  }

  const plan = [];
  let best = { earned: -1, plan: [] };
  function load(i, earned) {
    if (i === n) {
      if (earned > best.earned) best = { earned, plan: [...plan] };
      return;
    }
    const { weight, price } = crates[i];
    plan[i] = 0;
    load(i + 1, earned);
    barges.forEach((barge, index) => {
      let fits = barge.room >= weight;
      for (const other of barge.cargo) {
        if (clash[i][other]) {
          fits = false;
        }
      }
      if (!fits) return;
      plan[i] = index + 1;
      barge.room -= weight;
      barge.cargo.push(i);
      load(i + 1, earned + weight * price);
      barge.cargo.pop();
      barge.room += weight;
    });
  }
  load(0, 0);
  return `${best.earned}\n${best.plan.join(' ')}`;
}

const lines = [];
for (let t = next(); t > 0; t--) lines.push(solve());
console.log(lines.join('\n'));
