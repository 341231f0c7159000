// What an accepted solution was run on, as two charts.
/* global bar, card, html, tr */
/* exported coverageCard */

const COMPACT = new Intl.NumberFormat('en', {notation: 'compact'});

function answerChart(answers) {
  const most = Math.max(1, ...answers.map((answer) => answer.boards));
  const column = ({label, boards}) => {
    const name = label === 'impossible' ? tr('none') : label;
    const words = `${name}: ${tr('{boards:# board|# boards}', {boards})}`;
    const item = html(
        'li', {title: words, 'aria-label': words}, html('small', {}, COMPACT.format(boards)),
        bar(boards / most), html('span', {class: 'label'}, name));
    item.style.setProperty('--height', boards / most);
    return item;
  };
  return html('ol', {class: 'columns'}, answers.map(column));
}

function groupRow({name, covered, total}) {
  return html(
      'li', {class: covered < total ? 'partial' : ''}, html('span', {}, name), bar(covered / total),
      html('span', {class: 'figure'}, tr('{part} of {whole}', {part: covered, whole: total})));
}

function coverageCard({boards: sampled, groups, answers}) {
  const boards = answers.reduce((sum, answer) => sum + answer.boards, 0);
  const half = (title, remark, chart) =>
      html('div', {}, html('h3', {}, title), html('p', {class: 'remark'}, remark), chart);
  const situations = tr(
      'A situation is one thing that a board can demand, such as red rolling five cells to ' +
          'the left (tilt geometry). Each row says how many of a kind were met, on a sample of ' +
          '{sampled:# board|# boards}.',
      {sampled});
  return card(
      'coverage', tr('What was covered'),
      html(
          'div', {class: 'halves'},
          half(
              tr('Boards by the fewest tilts that win'),
              tr('Counted over all {boards:# board|# boards}.', {boards}), answerChart(answers)),
          half(
              tr('Situations met'), situations,
              html('ul', {class: 'bars'}, groups.map(groupRow)))));
}
