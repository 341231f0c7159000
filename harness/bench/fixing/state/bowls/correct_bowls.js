// Solves Bowls by backtracking on one ring, taking each move back afterwards.
const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
let row = 0;
const readInts = () => lines[row++].trim().split(' ').map(Number);

function spread(ring, bowl, hand, sign) {
  const n = ring.length;
  for (let step = 1; step <= n; step++) {
    let share = Math.floor(hand / n);
    if (step <= hand % n) share++;
    ring[(bowl + step) % n] += sign * share;
  }
}

function solve() {
  const [n, k] = readInts();
  const ring = readInts();
  const cards = [];
  for (let i = 0; i < k; i++) {
    const [bowl, factor] = readInts();
    cards.push({ bowl: bowl - 1, factor, used: false });
  }
  let best = 0;
  function search(score) {
    best = Math.max(best, score);
    for (const card of cards) {
      if (card.used) continue;
      const hand = ring[card.bowl];
      card.used = true;
      ring[card.bowl] = 0;
      spread(ring, card.bowl, hand, 1);
      let gain = 0;
      if (hand > 0) {
        gain = card.factor * ring[(card.bowl + hand) % n];
      }
      search(score + gain);
      spread(ring, card.bowl, hand, -1);
      ring[card.bowl] = hand;
      card.used = false;
    }
  }
  search(0);
  return best;
}

const [tests] = readInts();
for (let test = 0; test < tests; test++) console.log(solve());
