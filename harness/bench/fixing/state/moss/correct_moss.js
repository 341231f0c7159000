// Solves Moss on a flat array with lists of neighbours.
const fs = require('fs');

const data = fs.readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let pos = 0;
const out = [];

for (let t = data[pos++]; t > 0; t--) {
  const [n, m, d, k] = data.slice(pos, pos + 4);
  pos += 4;
  const moss = new Float64Array(n * m);
  const adj = [];
  for (let v = 0; v < n * m; v++) {
    moss[v] = data[pos++];
    adj.push([]);
    if (v >= m) adj[v].push(v - m);
    if (v + m < n * m) adj[v].push(v + m);
    if (v % m > 0) adj[v].push(v - 1);
    if (v % m < m - 1) adj[v].push(v + 1);
  }

  for (let night = 0; night < d; night++) {
    const gain = adj.map((list) => Math.max(0, ...list.map((u) => moss[u])));
    gain.forEach((amount, v) => {
      moss[v] += Math.floor(amount / 2);
    });
  }

  const seen = new Set();
  let best = 0;
  const go = (v, steps, sum) => {
    if (steps === k) {
      best = Math.max(best, sum);
      return;
    }
    for (const u of adj[v]) {
      if (seen.has(u)) continue;
      seen.add(u);
      go(u, steps + 1, sum + moss[u]);
      seen.delete(u);
    }
  };
  for (let start = 0; start < n * m; start++) {
    seen.add(start);
    go(start, 1, moss[start]);
    seen.delete(start);
  }
  out.push(best);
}
console.log(out.join('\n'));
