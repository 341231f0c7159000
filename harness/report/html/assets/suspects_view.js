// The lines at fault, each within the code around it, and a student's whole code.
/* global card, html, say, sentence, shortened, spaced */
/* exported suspectsCard, codeCard */

const CERTAINTIES = {
  certain: say('page.it-goes-wrong-here'),
  likely: say('page.very-likely-the-bug'),
  possible: say('page.possibly-a-bug'),
  hint: say('page.only-a-hint'),
};

function listing(lines, firstLine, marked) {
  const row = (code, index) => {
    const number = firstLine + index;
    const parts = [html('span', {class: 'number'}, String(number)), spaced(code)];
    return html(marked.includes(number) ? 'mark' : 'span', {class: 'row'}, parts);
  };
  return html('pre', {class: 'listing'}, lines.map(row));
}

function suspectsCard({suspects}) {
  const item = ({line, certainty, context, reason}) => html(
      'li', {},
      html('h3', {}, say('page.line', {line, certainty: CERTAINTIES[certainty]})),
      listing(context.lines, context.first_line, [line]), sentence(reason));
  return suspects.length > 0 &&
      card('suspects', say('page.where-to-look'), html('ul', {}, suspects.map(item)));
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
