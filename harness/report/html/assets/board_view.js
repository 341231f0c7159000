// The board as a drawing, one unit to a cell, with marbles that roll from frame to frame.
/* global DIRECTIONS, svg */
/* exported BoardView */

const COLOURS = ['red', 'blue'];
const MILLISECONDS_PER_CELL = 70;
const DROP_MILLISECONDS = 260;

const translation = (cell) => `translate(${cell.col}px, ${cell.row}px)`;

function tile(symbol, row, col) {
  const square = {x: col - 0.47, y: row - 0.47, width: 0.94, height: 0.94, rx: 0.1};
  return svg('rect', {class: symbol === '#' ? 'wall' : 'floor', ...square});
}

/** Red is a solid disc and blue a ring, each with its letter. */
function marble(colour) {
  return svg(
      'g', {class: `marble ${colour}`},
      svg('g', {class: 'body'}, svg('circle', {r: colour === 'red' ? 0.39 : 0.33}),
          svg('text', {transform: 'scale(0.025)'}, colour[0].toUpperCase())));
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
  const outcome = frame.blue.dropped ? 'lost' : 'won';
  return svg('circle', {class: `drop ${outcome}`, cx: hole.col, cy: hole.row, r: 0.52});
}

function describe(colour, cell) {
  return `${colour} ${
      cell.dropped ? 'in the hole' : `on row ${cell.row + 1}, column ${cell.col + 1}`}`;
}

class BoardView {
  constructor(board) {
    const {rows, hole} = board;
    this.board = board;
    this.marbles = {red: marble('red'), blue: marble('blue')};
    this.trails = svg('g');
    this.marks = svg('g');
    this.element =
        svg('svg', {
          class: 'board',
          role: 'img',
          viewBox: `-0.6 -0.6 ${rows[0].length + 0.2} ${rows.length + 0.2}`
        },
            rows.map((cells, row) => [...cells].map((symbol, col) => tile(symbol, row, col))),
            this.trails, svg('circle', {class: 'hole', cx: hole.col, cy: hole.row, r: 0.42}),
            this.marbles.red, this.marbles.blue, this.marks);
    this.element.style.setProperty('--columns', rows[0].length);
    this.element.style.setProperty('--rows', rows.length);
  }

  /** Draws `frame` at rest, with the traces of the tilt from `before`. */
  show(before, frame) {
    this.element.getAnimations({subtree: true}).forEach((animation) => animation.cancel());
    for (const colour of COLOURS) {
      this.marbles[colour].style.transform = translation(frame[colour]);
      this.marbles[colour].classList.toggle('dropped', Boolean(frame[colour].dropped));
    }
    this.element.classList.toggle('both-dropped', COLOURS.every((colour) => frame[colour].dropped));
    this.trails.replaceChildren(
        ...COLOURS.map((colour) => trail(colour, before[colour], frame[colour])));
    this.marks.replaceChildren();
    if (frame.collided) this.marks.append(collisionMark(frame));
    if (frame.red.dropped || frame.blue.dropped)
      this.marks.append(dropMark(this.board.hole, frame));
    const pieces = [
      ...COLOURS.map((colour) => describe(colour, frame[colour])), describe('hole', this.board.hole)
    ];
    this.element.setAttribute('aria-label', `The board: ${pieces.join('; ')}`);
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
    const leaning = `perspective(60rem) rotateX(${- 5 * row}deg) rotateY(${5 * col}deg)`;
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
