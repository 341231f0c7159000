// Building the page from untrusted strings, which only ever become text nodes.
/* global say */
/* exported svg, shortened, card, textBlock, copyableBlock, bar, verdictBadge, sentence,
   titledBlock, spaced */

const MOST_LINES = 30;
const MOST_CHARACTERS = 2000;
const MOST_SENTENCE_CHARACTERS = 800;

// Everything that draws nothing or passes for a space, apart from the space, the line feed and the
// blank that names of files often have.
const INVISIBLE = /((?![ \n\u2005])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u;
const ESCAPES = new Map([['\t', '\\t'], ['\r', '\\r']]);

const VERDICTS = new Map([
  ['WA', say('page.wrong-answer')],
  ['RE', say('page.runtime-error')],
  ['TLE', say('page.time-limit-exceeded')],
  ['MLE', say('page.memory-limit-exceeded')],
  ['OLE', say('page.output-limit-exceeded')],
  ['CE', say('page.compile-error')],
  ['ERROR', say('page.could-not-be-judged')],
  ['AC', say('page.accepted')],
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
  for (const piece of present.flatMap((child) => child instanceof Node ? child : visible(child))) {
    element.append(piece);
  }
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

/** For code and stack traces, where a tab is only white space. */
function spaced(text) {
  return text.replace(/\t/g, '    ');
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

/** Preformatted text. A long one is cut, until its button is pressed. */
function textBlock(text) {
  const whole = text.replace(/\n$/, '');
  const start = [...whole.slice(0, 2 * MOST_CHARACTERS)].slice(0, MOST_CHARACTERS).join('');
  const shown = start.split('\n', MOST_LINES).join('\n');
  const missing = whole.length - shown.length;
  const blank = text === '' ? say('page.nothing') : say('page.only-white-space');
  const block =
      html('pre', {}, shown.trim() === '' && html('span', {class: 'remark'}, blank), shown);
  const expand = () => block.replaceChildren(html('span', {}, whole));
  const more = say('page.show-more', {count: missing});
  if (missing > 0) block.append('\n', html('button', {class: 'more', click: expand}, more));
  return block;
}

function titledBlock(name, title, text) {
  return html('div', {class: name}, html('h3', {}, title), textBlock(text));
}

/** Where the browser withholds the clipboard, the text is selected for the reader to copy. */
async function copy(text, block, button) {
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = say('page.copied');
  } catch {
    window.getSelection().selectAllChildren(block);
    button.textContent = say('page.selected');
  }
  setTimeout(() => button.replaceChildren(say('page.copy')), 2000);
}

function copyableBlock(title, text) {
  const block = text.length > MOST_CHARACTERS ? textBlock(text) : html('pre', {}, text);
  const button = html(
      'button',
      {'aria-live': 'polite', click: () => copy(text, block, button)}, say('page.copy'));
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
