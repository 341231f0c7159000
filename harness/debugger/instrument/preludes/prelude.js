// Stands before an instrumented JavaScript solution; ../instrument.h describes the note and marks.
/* exported tj_edit, tj_at, tj_enter, tj_tick */

const tj_size = 1000000;  // Replaced by a number above all sites and blocks.
const tj_process = require('process');
const [tj_edit, tj_most_ticks, tj_traces, , , ...tj_chosen] =
    tj_process.env.TILTJUDGE_NOTE.split(' ').map(Number);
const tj_idle = new Uint8Array(tj_size);
const tj_rounds = new Float64Array(tj_size);
const tj_calls = new Float64Array(tj_size);
let tj_ticks = 0;

function tj_mark(letter, number) {
  require('fs').writeSync(1, `\x01${letter}${number}\x02`);
}

function tj_at(site) {
  if (tj_idle[site]) return false;
  if (tj_chosen.includes(site)) return true;
  if (tj_traces) tj_mark('h', site);
  tj_idle[site] = 1;
  return false;
}

function tj_enter(block) {
  tj_rounds[block] = 0;
}

function tj_tick(block, isLoop) {
  (isLoop ? tj_rounds : tj_calls)[block]++;
  tj_ticks++;
  if (tj_traces && (tj_ticks & (tj_ticks - 1)) === 0) tj_mark('t', tj_ticks);
  if (tj_ticks <= tj_most_ticks) return;
  const counts = Math.max(...tj_rounds) > 100 ? tj_rounds : tj_calls;
  tj_mark('x', counts.indexOf(Math.max(...counts)));
  tj_process.exit(1);
}
