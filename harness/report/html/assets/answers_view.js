// The two outputs side by side, and the place where they first differ.
/* global card, html, say, sentence, spaced, titledBlock */
/* exported answerPair, answersCard */

const CHARACTERS_AT_A_GLANCE = 20;

function answerPair(expected, actual) {
  return html(
      'div', {class: 'pair'}, titledBlock('expected', say('page.expected'), expected),
      titledBlock('actual', say('page.it-printed'), actual));
}

/** A few numbered lines, with the first character that differs marked. */
function surroundings({line, column, before, after}, showsBlanks) {
  const shown = (text) => (showsBlanks ? text.replaceAll(' ', '·') : text).replace(/\r$/, '');
  const above = before.split('\n');
  const [rest, ...below] = after.replace(/\n$/, '').split('\n');
  const start = above.pop();
  const [first = after === '' ? say('page.end-of-output') : '↵', ...others] = shown(rest);
  const isCut = [...start].length + 1 < column;
  const own = [isCut && '…', shown(start), html('mark', {}, first), others.join('')];
  const row = (content, index) => html(
      'span', {class: 'row'}, html('span', {class: 'number'}, `${line - above.length + index}`), content);
  return html('pre', {class: 'listing'}, [...above.map(shown), own, ...below.map(shown)].map(row));
}

function differenceView({line, column, blanks, expected, actual}) {
  const side = (name, title, place) => html('div', {class: name}, html('h3', {}, title), surroundings(place, blanks));
  return html(
      'div', {class: 'difference'},
      html('p', {}, say('page.first-difference', {line, column}), blanks && ` ${say('page.dots-are-blanks')}`),
      html('div', {class: 'pair'}, side('expected', say('page.expected'), expected),
           side('actual', say('page.it-printed'), actual)));
}

function outputs({expected, actual, first_difference: difference, answered = true}) {
  const pair = answerPair(answered ? expected : say('page.no-answer'), actual);
  const isLong = Math.max(expected.length, actual.length) > CHARACTERS_AT_A_GLANCE;
  if (!difference || actual === '' || !(isLong || difference.blanks)) return pair;
  return [differenceView(difference), html('details', {}, html('summary', {}, say('page.whole-outputs')), pair)];
}

function answersCard(example) {
  const {cause, stderr, flaky, inferred} = example;
  return card(
      'answers', say('page.answers'), outputs(example),
      inferred && sentence(say('page.inferred'), {class: 'cause'}),
      cause && sentence(cause, {class: 'cause'}),
      flaky && sentence(say('page.flaky'), {class: 'cause'}),
      stderr && titledBlock('stderr', say('page.standard-error'), spaced(stderr)));
}
