// A board to watch and to play: the report's sequences tilt by tilt, or the reader's own tilts.
/* global BoardView, DIRECTIONS, fewestTilts, framesOf, html, isOver, parseBoard, say */
/* exported Player */

const PAUSE_MILLISECONDS = 550;
const MOST_REPLAYED_TILTS = 200;
const REPORTED_TILTS = say('page.legend');
const OWN_TILTS = say('page.your-tilts');
const DIRECTION_WORDS =
    {L: say('page.left'), R: say('page.right'), U: say('page.up'), D: say('page.down')};

/** What a tilt did beyond rolling, as a sign and in words; null if nothing. */
function eventOf({red, blue, collided, isLate}) {
  const loss = (words) => ({sign: '✕', kind: 'lost', words});
  if (blue.dropped) return loss(red.dropped ? say('page.both-drop') : say('page.blue-drops'));
  if (red.dropped && isLate) return loss(say('page.red-drops-late'));
  if (red.dropped) return {sign: '✓', kind: 'won', words: say('page.red-drops-alone')};
  return collided ? {sign: '✱', kind: 'collided', words: say('page.the-marbles-collide')} : null;
}

function narration(frame, number) {
  if (number === 0) return say('page.at-start');
  const tilt =
      say('page.tilt', {number, direction: DIRECTION_WORDS[frame.letter]});
  const event = eventOf(frame);
  return event ? `${tilt} ${event.words}` : tilt;
}

function outlook(board, frame, tiltsLeft) {
  if (isOver(frame)) return '';
  const tilts = fewestTilts(board, frame);
  if (tilts < 0) return say('page.no-win-from-here');
  return tilts > tiltsLeft ?
      say('page.win-too-late', {tilts}) :
      say('page.win-away', {tilts});
}

class Player {
  /** `sequences` are {title, letters, caption}; there is at least one. `limit` is of tilts. */
  constructor(boardText, sequences, limit) {
    this.limit = limit;
    this.boardText = boardText;
    this.board = parseBoard(boardText);
    this.view = new BoardView(this.board);
    this.timer = null;
    const choice = (sequence) =>
        html('button', {click: () => this.choose(sequence)}, sequence.title);
    this.choices = new Map(sequences.map((sequence) => [sequence, choice(sequence)]));
    this.caption = html('p', {class: 'caption'});
    this.status = html('p', {class: 'status', role: 'status'});
    this.whose = html('p', {class: 'whose remark'});
    this.steps = html('div', {class: 'steps', role: 'group', 'aria-label': say('page.tilts')});
    this.buttons = this.transport();
    this.element = html(
        'div', {class: 'player', tabindex: 0, keydown: (event) => this.handleKey(event)},
        sequences.length > 1 && html('div', {class: 'chooser'}, [...this.choices.values()]),
        this.caption, this.view.element, this.status,
        html('div', {class: 'controls'}, this.buttons, this.pad()),
        html('p', {class: 'keys remark'}, say('page.play-by-keys')), this.whose, this.steps);
    this.choose(sequences[0]);
  }

  transport() {
    const button = (name, words, click) => html('button', {class: name, click}, words);
    this.playButton =
        button('play', say('page.play'), () => this.timer === null ? this.play() : this.pause());
    return html(
        'div', {class: 'transport'}, this.playButton,
        button('back', say('page.back'), () => this.seek(this.at - 1)),
        button('step', say('page.step'), () => this.seek(this.at + 1)),
        button('reset', say('page.reset'), () => this.choose(this.sequence)));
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
        say('page.start') :
        [html('small', {}, `${number}`), DIRECTIONS.get(frame.letter).arrow];
    const attributes = {title: words, 'aria-label': words, click: () => this.seek(number)};
    return html('button', attributes, label, event && html('b', {class: event.kind}, event.sign));
  }

  load(letters, whose) {
    this.frames = framesOf(this.board, letters).map(
        (frame, number) => ({...frame, isLate: number > this.limit}));
    this.whose.textContent = whose;
    // With no tilts, as after a crash, there is nothing to play until the reader tilts.
    for (const part of [this.buttons, this.whose, this.steps]) part.hidden = this.frames.length === 1;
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
    this.playButton.textContent = say('page.pause');
    advance();
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    this.playButton.textContent = say('page.play');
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
