// Solves Tolls by Bellman-Ford, with one layer of costs for each coupon.
const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let pos = 0;

function settle(cost, roads) {
  for (let round = 1; round < cost.length; round++) {
    for (const [from, to, toll] of roads) {
      if (cost[from] + toll < cost[to]) {
        cost[to] = cost[from] + toll;
      }
    }
  }
}

const tests = data[pos++];
for (let test = 0; test < tests; test++) {
  const n = data[pos++];
  const m = data[pos++];
  const k = data[pos++];
  const roads = [];
  for (let i = 0; i < m; i++) {
    const a = data[pos++] - 1;
    const b = data[pos++] - 1;
    const toll = data[pos++];
    roads.push([a, b, toll], [b, a, toll]);
  }
  let cost = new Array(n).fill(Infinity);
  cost[0] = 0;
  settle(cost, roads);
  for (let coupon = 0; coupon < k; coupon++) {
    const layer = cost.slice();
    for (const [from, to, toll] of roads) {
      layer[to] = Math.min(layer[to], cost[from] + Math.floor(toll / 2));
    }
    settle(layer, roads);
    cost = layer;
  }
  const answers = cost.slice(1).map((c) => (c === Infinity ? -1 : c));
  console.log(answers.join(' '));
}
