// A board to watch and to play: the report's sequences tilt by tilt, or the reader's own tilts.
/* global BoardView, DIRECTIONS, fewestTilts, framesOf, html, isOver, parseBoard, tr */
/* exported Player */

const PAUSE_MILLISECONDS = 550;
const MOST_REPLAYED_TILTS = 200;
const REPORTED_TILTS = tr('✱ collision · ✓ red drops · ✕ blue drops, or too late');
const OWN_TILTS = tr('Your own tilts. Reset brings back the sequence of the report.');
const DIRECTION_WORDS = {L: tr('left'), R: tr('right'), U: tr('up'), D: tr('down')};

/** What a tilt did beyond rolling, as a sign and in words; null if nothing. */
function eventOf({red, blue, collided, isLate}) {
  const loss = (words) => ({sign: '✕', kind: 'lost', words});
  if (blue.dropped) return loss(red.dropped ? tr('Both drop: a loss.') : tr('Blue drops: a loss.'));
  if (red.dropped && isLate) return loss(tr('Red drops, but after the limit of 10 tilts: no win.'));
  if (red.dropped) return {sign: '✓', kind: 'won', words: tr('Red drops alone.')};
  return collided ? {sign: '✱', kind: 'collided', words: tr('The marbles collide.')} : null;
}

function narration(frame, number) {
  if (number === 0) return tr('Start.');
  const tilt =
      tr('Tilt {number}, {direction}.', {number, direction: DIRECTION_WORDS[frame.letter]});
  const event = eventOf(frame);
  return event ? `${tilt} ${event.words}` : tilt;
}

function outlook(board, frame, tiltsLeft) {
  if (isOver(frame)) return '';
  const tilts = fewestTilts(board, frame);
  if (tilts < 0) return tr('No win from here.');
  return tilts > tiltsLeft ?
      tr('Red could drop in {tilts:# more tilt|# more tilts}, which is past the limit.', {tilts}) :
      tr('A win is {tilts:# tilt|# tilts} away.', {tilts});
}

class Player {
  /** `sequences` are {title, letters, caption}; there is at least one. `limit` is of tilts. */
  constructor(boardText, sequences, limit) {
    this.limit = limit;
    this.board = parseBoard(boardText);
    this.view = new BoardView(this.board);
    this.timer = null;
    const choice = (sequence) =>
        html('button', {click: () => this.choose(sequence)}, sequence.title);
    this.choices = new Map(sequences.map((sequence) => [sequence, choice(sequence)]));
    this.caption = html('p', {class: 'caption'});
    this.status = html('p', {class: 'status', role: 'status'});
    this.whose = html('p', {class: 'whose remark'});
    this.steps = html('div', {class: 'steps', role: 'group', 'aria-label': tr('Tilts')});
    this.element = html(
        'div', {class: 'player', tabindex: 0, keydown: (event) => this.handleKey(event)},
        sequences.length > 1 && html('div', {class: 'chooser'}, [...this.choices.values()]),
        this.caption, this.view.element, this.status,
        html('div', {class: 'controls'}, this.transport(), this.pad()), this.whose, this.steps);
    this.choose(sequences[0]);
  }

  transport() {
    const button = (name, words, click) => html('button', {class: name, click}, words);
    this.playButton =
        button('play', tr('Play'), () => this.timer === null ? this.play() : this.pause());
    return html(
        'div', {class: 'transport'}, this.playButton,
        button('back', tr('Back'), () => this.seek(this.at - 1)),
        button('step', tr('Step'), () => this.seek(this.at + 1)),
        button('reset', tr('Reset'), () => this.choose(this.sequence)),
        html('p', {class: 'remark'}, tr('Or click the board, and play it with the arrow keys.')));
  }

  pad() {
    const button = ([letter, {name, arrow}]) => html(
        'button',
        {class: name, 'aria-label': DIRECTION_WORDS[letter], click: () => this.tilt(letter)},
        arrow);
    return html('div', {class: 'pad'}, [...DIRECTIONS].map(button));
  }

  stepButton(frame, number) {
    const event = number > 0 && eventOf(frame);
    const words = narration(frame, number);
    const label = number === 0 ?
        tr('Start') :
        [html('small', {}, `${number}`), DIRECTIONS.get(frame.letter).arrow];
    const attributes = {title: words, 'aria-label': words, click: () => this.seek(number)};
    return html('button', attributes, label, event && html('b', {class: event.kind}, event.sign));
  }

  load(letters, whose) {
    this.frames = framesOf(this.board, letters).map(
        (frame, number) => ({...frame, isLate: number > this.limit}));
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
        html('strong', {}, narration(frame, number)),
        ` ${outlook(this.board, frame, this.limit - number)}`);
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
    this.playButton.textContent = tr('Pause');
    advance();
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    this.playButton.textContent = tr('Play');
  }

  /** Arrow keys tilt only while the board itself has the focus, and is on screen. */
  handleKey(event) {
    const pressed = [...DIRECTIONS].find(([, direction]) => direction.key === event.key);
    const {top, bottom} = this.view.element.getBoundingClientRect();
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const isMeant = event.target === this.element || event.target.closest('.pad');
    if (!pressed || !isMeant || modified || bottom < 0 || top > window.innerHeight) return;
    event.preventDefault();
    this.tilt(pressed[0]);
  }
}
