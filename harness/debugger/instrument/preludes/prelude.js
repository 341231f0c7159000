// Stands before an instrumented JavaScript solution; ../instrument.h describes the note and marks.
/* exported tj_edit, tj_at, tj_enter, tj_tick, tj_force, tj_watch */

const tj_size = 1000000;  // Replaced by a number above all sites and blocks.
const tj_process = require('process');
const [tj_edit, tj_most_ticks, tj_traces, , tj_argument, ...tj_chosen] =
    tj_process.env.TILTJUDGE_NOTE.split(' ').map(Number);
const tj_idle = new Uint8Array(tj_size);
const tj_rounds = new Float64Array(tj_size);
const tj_calls = new Float64Array(tj_size);
let tj_ticks = 0;
let tj_visits = 0;
let tj_outcomes = 0;
let tj_sightings = 0;

function tj_mark(letter, number) {
  require('fs').writeSync(1, `\x01${letter}${number}\x02`);
}

function tj_at(site) {
  if (tj_idle[site]) return false;
  if (tj_chosen.includes(site)) return true;
  if (tj_traces) tj_mark('h', site);
  if (tj_traces < 2 || ++tj_visits > 50000) tj_idle[site] = 1;
  return false;
}

function tj_force(outcome) {
  if (tj_argument <= 2) return tj_argument === 2;
  return Boolean(outcome) !== (++tj_outcomes + 2 === tj_argument);
}

function tj_show(value, depth) {
  if (Number.isInteger(value)) tj_mark('v', value < -1 || value > 9999 ? 0 : value + 2);
  const parts = depth > 0 && value && typeof value === 'object' ? Object.values(value) : [];
  if (parts.length <= 8) parts.forEach((part) => tj_show(part, depth - 1));
}

function tj_watch(...operands) {
  if (++tj_sightings > tj_argument) return;
  tj_mark('w', tj_ticks);
  operands.forEach((value, operand) => {
    tj_mark('o', operand);
    tj_show(value, 3);
  });
}

function tj_enter(block) {
  tj_rounds[block] = 0;
}

function tj_tick(block, isLoop) {
  (isLoop ? tj_rounds : tj_calls)[block]++;
  tj_ticks++;
  if ((tj_ticks & (tj_ticks - 1)) === 0 && (tj_traces || tj_ticks >= 1024)) tj_mark('t', tj_ticks);
  if (tj_ticks <= tj_most_ticks) return;
  const counts = Math.max(...tj_rounds) > 100 ? tj_rounds : tj_calls;
  tj_mark('x', counts.indexOf(Math.max(...counts)));
  tj_process.exit(1);
}
