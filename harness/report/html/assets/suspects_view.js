// The lines at fault, each within the code around it, and a student's whole code.
/* global card, html, say, sentence, shortened, spaced */
/* exported suspectsCard, codeCard */

const CERTAINTIES = {
  certain: say('page.it-goes-wrong-here'),
  likely: say('page.very-likely-the-bug'),
  possible: say('page.possibly-a-bug'),
  hint: say('page.only-a-hint'),
};

function listingRow(number, content, tag = 'span') {
  return html(tag, {class: 'row'}, html('span', {class: 'number'}, number), content);
}

function listing(lines, firstLine, marked) {
  const row = (code, index) => listingRow(
      `${firstLine + index}`, spaced(code), marked.includes(firstLine + index) ? 'mark' : 'span');
  return html('pre', {class: 'listing'}, lines.map(row));
}

/** Without their common indent. The slip is underlined, and the line as the edit rewrites it follows. */
function suspectListing({line, column = 1, end_column: end = 1, rewritten, context}) {
  const indents = context.lines.filter((code) => code.trim()).map((code) => code.search(/\S/));
  const indent = Math.min(...indents, column - 1);
  const part = (code, from, to) => spaced([...code].slice(from, to).join(''));
  const row = (code, index) => {
    const number = context.first_line + index;
    if (number !== line) return listingRow(`${number}`, part(code, indent));
    const parts = [part(code, indent, column - 1), html('u', {}, part(code, column - 1, end - 1)), part(code, end - 1)];
    return [listingRow(`${number}`, parts, 'mark'), rewritten && listingRow('→', part(rewritten, indent), 'ins')];
  };
  return html('pre', {class: 'listing'}, context.lines.map(row));
}

function suspectsCard(title, suspects, action) {
  const item = (suspect) => html(
      'li', {},
      html('h3', {}, say('page.line', {line: suspect.line, certainty: CERTAINTIES[suspect.certainty]})),
      suspectListing(suspect), sentence(suspect.reason), action && action(suspect));
  return suspects.length > 0 && card('suspects', title, html('ul', {}, suspects.map(item)));
}

/** The suspect lines are in the first file. A program from a post starts with empty lines. */
function codeCard({code, suspects}) {
  const file = ({file: name, text}, index) => {
    const lines = text.trimEnd().split('\n');
    const first = Math.max(0, lines.findIndex((line) => line !== ''));
    const marked = index === 0 ? suspects.map((suspect) => suspect.line) : [];
    return html(
        'div', {}, html('h3', {}, shortened(name)), listing(lines.slice(first), first + 1, marked));
  };
  return code && card('code', say('page.your-code'), code.map(file));
}
