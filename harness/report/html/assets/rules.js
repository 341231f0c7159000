// The rules of the puzzle. page_test.py holds them to the reference.
/* exported parseBoard, isOver, framesOf, fewestTilts */
'use strict';

const DIRECTIONS = new Map([
  ['L', {row: 0, col: -1, name: 'left', arrow: '←', key: 'ArrowLeft'}],
  ['R', {row: 0, col: 1, name: 'right', arrow: '→', key: 'ArrowRight'}],
  ['U', {row: -1, col: 0, name: 'up', arrow: '↑', key: 'ArrowUp'}],
  ['D', {row: 1, col: 0, name: 'down', arrow: '↓', key: 'ArrowDown'}],
]);

/** From the canonical text. A frame, such as `start`, says where the marbles are after a tilt. */
function parseBoard(text) {
  const rows = text.trim().split('\n').slice(1);
  const find = (piece) => {
    const row = rows.findIndex((cells) => cells.includes(piece));
    return {row, col: rows[row].indexOf(piece)};
  };
  return {rows, hole: find('O'), start: {red: find('R'), blue: find('B')}};
}

const sameCell = (one, other) => one.row === other.row && one.col === other.col;
const isOver = (frame) => Boolean(frame.red.dropped || frame.blue.dropped);

function roll(board, from, direction, other) {
  const next = {row: from.row + direction.row, col: from.col + direction.col};
  if (sameCell(next, board.hole)) return {...next, dropped: true};
  const collided = sameCell(next, other);
  if (collided || board.rows[next.row][next.col] === '#') {
    return {row: from.row, col: from.col, collided};
  }
  return roll(board, next, direction, other);
}

/** The frame after one more tilt. The marble in front rolls first. */
function tilt(board, from, letter) {
  const direction = DIRECTIONS.get(letter);
  const progress = (cell) => cell.row * direction.row + cell.col * direction.col;
  const [first, second] =
      progress(from.red) > progress(from.blue) ? ['red', 'blue'] : ['blue', 'red'];
  const frame = {letter};
  frame[first] = roll(board, from[first], direction, from[second]);
  frame[second] = roll(board, from[second], direction, frame[first]);
  frame.collided = Boolean(frame[second].collided);
  return frame;
}

/** The start and a frame for each letter, up to a drop or a letter that is no direction. */
function framesOf(board, letters) {
  const frames = [board.start];
  for (const letter of letters) {
    const last = frames[frames.length - 1];
    if (isOver(last) || !DIRECTIONS.has(letter)) break;
    frames.push(tilt(board, last, letter));
  }
  return frames;
}

/** How many more tilts win from `from`, with no limit; -1 if none do. */
function fewestTilts(board, from) {
  const seen = new Set();
  const queue = [[from, 0]];
  for (const [frame, tilts] of queue) {
    const key = [frame.red.row, frame.red.col, frame.blue.row, frame.blue.col].join();
    if (frame.blue.dropped || seen.has(key)) continue;
    if (frame.red.dropped) return tilts;
    seen.add(key);
    for (const letter of DIRECTIONS.keys()) queue.push([tilt(board, frame, letter), tilts + 1]);
  }
  return -1;
}
