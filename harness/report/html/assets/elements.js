// Building the page from untrusted strings, which only ever become text nodes.
/* exported svg, shortened, counted, card, textBlock, copyableBlock, bar, verdictBadge, sentence,
   titledBlock, answerPair */

const MOST_LINES = 30;
const MOST_CHARACTERS = 2000;
const MOST_SENTENCE_CHARACTERS = 800;

// Everything that draws nothing or passes for a space, apart from the space and the line feed.
const INVISIBLE = /((?![ \n])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u;
const ESCAPES = new Map([['\t', '\\t'], ['\r', '\\r']]);

const VERDICTS = new Map([
  ['WA', 'Wrong answer'],
  ['RE', 'Runtime error'],
  ['TLE', 'Time limit exceeded'],
  ['MLE', 'Memory limit exceeded'],
  ['OLE', 'Output limit exceeded'],
  ['CE', 'Compile error'],
  ['ERROR', 'Could not be judged'],
  ['AC', 'Accepted'],
]);

function escaped(character) {
  const code = character.codePointAt(0);
  const hex = code.toString(16).toUpperCase();
  if (code < 0x80) return ESCAPES.get(character) || `\\x${hex.padStart(2, '0')}`;
  return `\\u${hex.padStart(4, '0')}`;
}

/** `text` in pieces, with a marked escape in place of each invisible character. */
function visible(text) {
  const mark = (character) => html('span', {class: 'invisible'}, escaped(character));
  return text.split(INVISIBLE).map((piece, index) => index % 2 === 0 ? piece : mark(piece));
}

/** An attribute that is a function listens for that event. A false or empty child is left out. */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') {
      element.addEventListener(name, value);
    } else {
      element.setAttribute(name, value);
    }
  }
  const present = children.flat(Infinity).filter(Boolean);
  element.append(...present.flatMap((child) => child instanceof Node ? child : visible(child)));
  return element;
}

function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** One line that keeps both ends of a long name, since paths differ at either. */
function shortened(name, most = 120) {
  const characters = [...name.replace(/\n/g, '\\n')];
  if (characters.length > most) characters.splice(most / 2, characters.length - most, '…');
  return characters.join('');
}

function counted(number, noun) {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

/** A paragraph, in which what stands between backticks is set as code. */
function sentence(text, attributes = {}) {
  const pieces = shortened(text, MOST_SENTENCE_CHARACTERS).split(/`([^`]+)`/);
  const styled = (piece, index) => index % 2 === 0 ? piece : html('code', {}, piece);
  return html('p', attributes, pieces.map(styled));
}

function card(name, title, ...children) {
  return html('section', {class: `card ${name}`}, html('h2', {}, title), children);
}

/** Preformatted text, cut if it is long. */
function textBlock(text) {
  const whole = [...text.replace(/\n$/, '')];
  const shown = whole.slice(0, MOST_CHARACTERS).join('').split('\n', MOST_LINES).join('\n');
  const missing = whole.length - [...shown].length;
  const remark = (words) => html('span', {class: 'remark'}, words);
  return html(
      'pre', {}, shown.trim() === '' && remark(text === '' ? 'nothing' : 'only white space'), shown,
      missing > 0 && remark(`\n… and ${counted(missing, 'more character')}`));
}

function titledBlock(name, title, text) {
  return html('div', {class: name}, html('h3', {}, title), textBlock(text));
}

function answerPair(expected, actual) {
  return html(
      'div', {class: 'pair'}, titledBlock('expected', 'Expected', expected),
      titledBlock('actual', 'It printed', actual));
}

/** Where the browser withholds the clipboard, the text is selected for the reader to copy. */
async function copy(text, block, button) {
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = 'Copied';
  } catch {
    window.getSelection().selectAllChildren(block);
    button.textContent = 'Selected';
  }
  setTimeout(() => button.replaceChildren('Copy'), 2000);
}

function copyableBlock(title, text) {
  const block = text.length > MOST_CHARACTERS ? textBlock(text) : html('pre', {}, text);
  const button = html(
      'button',
      {'aria-live': 'polite', title: `Copy: ${title}`, click: () => copy(text, block, button)},
      'Copy');
  return html('div', {class: 'copyable'}, html('h3', {}, title), button, block);
}

/** A bar that fills `share` of its track. The figure it stands for is always written beside it. */
function bar(share) {
  const track = html('span', {class: 'bar', 'aria-hidden': true}, share > 0 && html('span'));
  track.style.setProperty('--share', share);
  return track;
}

function verdictBadge(verdict) {
  return html(
      'span', {class: 'badge', 'data-verdict': verdict, title: VERDICTS.get(verdict)}, verdict);
}
