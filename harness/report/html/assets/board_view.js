// The board as a drawing, one unit to a cell, with marbles that roll from frame to frame.
/* global DIRECTIONS, isOver, say, svg */
/* exported BoardView, picture */

const COLOURS = ['red', 'blue'];
const MILLISECONDS_PER_CELL = 70;
const DROP_MILLISECONDS = 260;

const translation = (cell) => `translate(${cell.col}px, ${cell.row}px)`;

function tiles(rows, kind) {
  const square = (row, col) =>
      svg('rect', {class: kind, x: col - 0.5, y: row - 0.5, width: 1, height: 1});
  return rows.map(
      (cells, row) => [...cells].map(
          (symbol, col) => (symbol === '#') === (kind === 'wall') && square(row, col)));
}

/** Red is a solid disc and blue a ring, each with its letter. */
function marble(colour) {
  const body =
      svg('g', {class: 'body'},
          svg('ellipse', {class: 'shadow', cx: 0.03, cy: 0.06, rx: 0.39, ry: 0.38}),
          svg('circle', {r: colour === 'red' ? 0.39 : 0.33}),
          svg('ellipse', {class: 'shine', cy: -0.31, rx: 0.12, ry: 0.04, transform: 'rotate(-40)'}),
          svg('text', {transform: 'scale(0.025)'}, colour[0].toUpperCase()));
  return svg('g', {class: `marble ${colour}`}, body);
}

function trail(colour, from, to) {
  const ends = {x1: from.col, y1: from.row, x2: to.col, y2: to.row};
  return svg('line', {class: `trail ${colour}`, ...ends});
}

/** A star where the marbles touch. */
function collisionMark({red, blue}) {
  const points = Array.from({length: 16}, (unused, index) => {
    const radius = index % 2 === 0 ? 0.27 : 0.11;
    const angle = index * Math.PI / 8;
    return [
      (red.col + blue.col) / 2 + radius * Math.cos(angle),
      (red.row + blue.row) / 2 + radius * Math.sin(angle),
    ];
  });
  return svg('polygon', {class: 'collision', points: points.join(' ')});
}

function dropMark(hole, frame) {
  const outcome = frame.blue.dropped || frame.isLate ? 'lost' : 'won';
  return svg('circle', {class: `drop ${outcome}`, cx: hole.col, cy: hole.row, r: 0.52});
}

function describe(name, {row, col, dropped}) {
  if (dropped) return say('page.in-the-hole', {name});
  return say('page.on-cell', {name, row: row + 1, column: col + 1});
}

/** The maze of `rows`, under `layers`. */
function drawing(rows, layers) {
  const viewBox = [-0.6, -0.6, rows[0].length + 0.2, rows.length + 0.2].join(' ');
  const maze = [tiles(rows, 'floor'), tiles(rows, 'wall')];
  const element = svg('svg', {class: 'board', role: 'img', viewBox}, maze, layers);
  element.style.setProperty('--columns', rows[0].length);
  element.style.setProperty('--rows', rows.length);
  return element;
}

/** What a sign of a picture stands for. A `*` is both marbles on one cell. */
function pieceFor(sign) {
  if (sign === 'O') return svg('circle', {class: 'hole', r: 0.42});
  if (sign === '*') return svg('g', {class: 'one-cell'}, COLOURS.map(marble));
  if (sign === 'R' || sign === 'B') return marble(sign === 'R' ? 'red' : 'blue');
  const turn = '>v<^'.indexOf(sign) * 90;
  return turn >= 0 &&
      svg('path', {class: 'chevron', d: 'M-.1-.2.1 0-.1.2', transform: `rotate(${turn})`});
}

/** A still picture of a frame as the terminal prints it. */
function picture(rows) {
  const placed = (piece, row, col) =>
      piece && svg('g', {transform: `translate(${col} ${row})`}, piece);
  const element = drawing(
      rows,
      rows.map((cells, row) => [...cells].map((sign, col) => placed(pieceFor(sign), row, col))));
  element.setAttribute('aria-label', say('page.board-rows', {rows: rows.join(' ')}));
  return element;
}

class BoardView {
  constructor(board) {
    const {rows, hole} = board;
    this.board = board;
    this.marbles = {red: marble('red'), blue: marble('blue')};
    this.trails = svg('g');
    this.marks = svg('g');
    const pit = svg('circle', {class: 'hole', cx: hole.col, cy: hole.row, r: 0.42});
    this.element = drawing(rows, [this.trails, pit, Object.values(this.marbles), this.marks]);
  }

  /** Draws `frame` at rest, with the traces of the tilt from `before`. */
  show(before, frame) {
    this.element.getAnimations({subtree: true}).forEach((animation) => animation.cancel());
    for (const colour of COLOURS) {
      this.marbles[colour].style.transform = translation(frame[colour]);
      this.marbles[colour].classList.toggle('dropped', Boolean(frame[colour].dropped));
    }
    this.element.classList.toggle('one-cell', COLOURS.every((colour) => frame[colour].dropped));
    this.showTraces(before, frame);
    const pieces = [
      describe(say('page.red'), frame.red),
      describe(say('page.blue'), frame.blue),
      describe(say('page.hole'), this.board.hole),
    ].join('; ');
    this.element.setAttribute('aria-label', say('page.board-pieces', {pieces}));
  }

  showTraces(before, frame) {
    const trails = COLOURS.map((colour) => trail(colour, before[colour], frame[colour]));
    this.trails.replaceChildren(...trails);
    this.marks.replaceChildren();
    if (frame.collided) this.marks.append(collisionMark(frame));
    if (isOver(frame)) this.marks.append(dropMark(this.board.hole, frame));
  }

  /** Rolls the marbles into the frame just shown. Returns how many milliseconds that takes. */
  animate(before, frame) {
    if (window.matchMedia('(prefers-reduced-motion: reduce)').matches) return 0;
    const delay =
        Math.max(...COLOURS.map((colour) => this.roll(colour, before[colour], frame[colour])));
    for (const traces of [this.trails, this.marks]) {
      traces.animate({opacity: [0, 1]}, {delay, duration: 120, fill: 'backwards'});
    }
    const {row, col} = DIRECTIONS.get(frame.letter);
    const leaning = `perspective(60rem) rotateX(${row * -5}deg) rotateY(${col * 5}deg)`;
    this.element.animate({transform: ['none', leaning, 'none']}, delay + DROP_MILLISECONDS);
    return delay;
  }

  // Both marbles roll at one speed, so neither ever passes through the other.
  roll(colour, from, to) {
    const cells = Math.abs(to.row - from.row) + Math.abs(to.col - from.col);
    const duration = cells * MILLISECONDS_PER_CELL;
    this.marbles[colour].animate({transform: [translation(from), translation(to)]}, duration);
    if (to.dropped) {
      const sinking = {delay: duration, duration: DROP_MILLISECONDS, fill: 'backwards'};
      this.marbles[colour].firstChild.animate([{transform: 'none', offset: 0}], sinking);
    }
    return duration;
  }
}
