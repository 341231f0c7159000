// A board to watch and to play: the report's sequences tilt by tilt, or the reader's own tilts.
/* global BoardView, DIRECTIONS, counted, fewestTilts, framesOf, html, isOver, parseBoard */
/* exported Player */

const PAUSE_MILLISECONDS = 550;
const MOST_REPLAYED_TILTS = 200;
const REPORTED_TILTS = '✱ collision · ✓ red drops · ✕ blue drops';
const OWN_TILTS = 'Your own tilts. Reset brings back the sequence of the report.';

/** What a tilt did beyond rolling, as a sign and in words; null if nothing. */
function eventOf({red, blue, collided}) {
  if (blue.dropped) {
    return {sign: '✕', kind: 'lost', words: `${red.dropped ? 'Both drop' : 'Blue drops'}: a loss.`};
  }
  if (red.dropped) return {sign: '✓', kind: 'won', words: 'Red drops alone.'};
  return collided ? {sign: '✱', kind: 'collided', words: 'The marbles collide.'} : null;
}

function narration(frame, number) {
  if (number === 0) return 'Start.';
  const event = eventOf(frame);
  return `Tilt ${number}, ${DIRECTIONS.get(frame.letter).name}.${event ? ` ${event.words}` : ''}`;
}

function outlook(board, frame) {
  if (isOver(frame)) return '';
  const fewest = fewestTilts(board, frame);
  return fewest < 0 ? 'No win from here.' : `A win is ${counted(fewest, 'tilt')} away.`;
}

class Player {
  /** `sequences` are {title, letters, caption}; there is at least one. */
  constructor(boardText, sequences) {
    this.board = parseBoard(boardText);
    this.view = new BoardView(this.board);
    this.timer = null;
    const choice = (sequence) =>
        html('button', {click: () => this.choose(sequence)}, sequence.title);
    this.choices = new Map(sequences.map((sequence) => [sequence, choice(sequence)]));
    this.caption = html('p', {class: 'caption'});
    this.status = html('p', {class: 'status', role: 'status'});
    this.whose = html('p', {class: 'whose remark'});
    this.steps = html('div', {class: 'steps', role: 'group', 'aria-label': 'Tilts'});
    this.element = html(
        'div', {class: 'player'},
        sequences.length > 1 && html('div', {class: 'chooser'}, [...this.choices.values()]),
        this.caption, this.view.element, this.status,
        html('div', {class: 'controls'}, this.transport(), this.pad()), this.whose, this.steps);
    this.choose(sequences[0]);
  }

  transport() {
    const button = (name, click) => html('button', {class: name.toLowerCase(), click}, name);
    this.playButton = button('Play', () => this.timer === null ? this.play() : this.pause());
    return html(
        'div', {class: 'transport'}, this.playButton, button('Back', () => this.seek(this.at - 1)),
        button('Step', () => this.seek(this.at + 1)),
        button('Reset', () => this.choose(this.sequence)),
        html('p', {class: 'remark'}, 'Or play it yourself with the arrow keys.'));
  }

  pad() {
    const button = ([letter, {name, arrow}]) => html(
        'button', {class: name, 'aria-label': `Tilt ${name}`, click: () => this.tilt(letter)},
        arrow);
    return html('div', {class: 'pad'}, [...DIRECTIONS].map(button));
  }

  stepButton(frame, number) {
    const event = number > 0 && eventOf(frame);
    const words = narration(frame, number);
    const label = number === 0 ?
        'Start' :
        [html('small', {}, `${number}`), DIRECTIONS.get(frame.letter).arrow];
    const attributes = {title: words, 'aria-label': words, click: () => this.seek(number)};
    return html('button', attributes, label, event && html('b', {class: event.kind}, event.sign));
  }

  load(letters, whose) {
    this.frames = framesOf(this.board, letters);
    this.whose.textContent = whose;
    this.steps.replaceChildren(
        ...this.frames.map((frame, number) => this.stepButton(frame, number)));
  }

  choose(sequence) {
    this.sequence = sequence;
    this.choices.forEach((button, its) => button.setAttribute('aria-pressed', its === sequence));
    this.load(sequence.letters.slice(0, MOST_REPLAYED_TILTS), REPORTED_TILTS);
    this.caption.replaceChildren(html('span', {}, sequence.caption));
    this.seek(0);
  }

  /** Shows the board after `number` tilts. Returns the milliseconds until it is at rest. */
  show(number) {
    const frame = this.frames[number];
    const before = this.frames[Math.max(number - 1, 0)];
    const isNext = number === this.at + 1;
    this.at = number;
    [...this.steps.children].forEach(
        (step, index) => step.setAttribute('aria-current', index === number));
    this.status.replaceChildren(
        html('strong', {}, narration(frame, number)), ` ${outlook(this.board, frame)}`);
    this.view.show(before, frame);
    return isNext ? this.view.animate(before, frame) : 0;
  }

  seek(number) {
    this.pause();
    if (number >= 0 && number < this.frames.length) this.show(number);
  }

  /** A tilt that leaves the sequence replaces the rest of it. */
  tilt(letter) {
    if (isOver(this.frames[this.at])) return;
    const letters = this.frames.slice(1).map((frame) => frame.letter);
    if (letters[this.at] !== letter) this.load([...letters.slice(0, this.at), letter], OWN_TILTS);
    this.seek(this.at + 1);
  }

  play() {
    const atEnd = () => this.at === this.frames.length - 1;
    const advance = () => {
      const rolling = this.show(atEnd() ? 0 : this.at + 1);
      this.timer = setTimeout(atEnd() ? () => this.pause() : advance, rolling + PAUSE_MILLISECONDS);
    };
    this.playButton.textContent = 'Pause';
    advance();
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    this.playButton.textContent = 'Play';
  }

  /** Arrow keys tilt only while the board is on screen; elsewhere they scroll as usual. */
  handleKey(event) {
    const pressed = [...DIRECTIONS].find(([, direction]) => direction.key === event.key);
    const {top, bottom} = this.view.element.getBoundingClientRect();
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

    if (!pressed || modified || bottom < 0 || top > window.innerHeight) return;
    event.preventDefault();
    this.tilt(pressed[0]);
  }
}
