// What the boards of a run covered, as two charts.
/* global bar, card, counted, html */
/* exported coverageCard */

const COMPACT = new Intl.NumberFormat('en', {notation: 'compact'});

function answerChart(answers) {
  const most = Math.max(1, ...answers.map((answer) => answer.boards));
  const column = ({label, boards}) => {
    const words = `${label}: ${counted(boards, 'board')}`;
    const item = html(
        'li', {title: words, 'aria-label': words}, html('small', {}, COMPACT.format(boards)),
        bar(boards / most),
        html('span', {class: 'label'}, label === 'impossible' ? 'none' : label));
    item.style.setProperty('--height', boards / most);
    return item;
  };
  return html('ol', {class: 'columns'}, answers.map(column));
}

function groupRow({name, covered, total}) {
  return html(
      'li', {class: covered < total ? 'partial' : ''}, html('span', {}, name), bar(covered / total),
      html('span', {class: 'figure'}, `${covered} of ${total}`));
}

function coverageCard({boards, groups, answers}) {
  return card(
      'coverage', 'What was covered',
      html('p', {class: 'remark'}, `Counted over ${counted(boards, 'sampled board')}.`),
      html(
          'div', {class: 'halves'},
          html(
              'div', {}, html('h3', {}, 'Boards by the fewest tilts that win'),
              answerChart(answers)),
          html(
              'div', {}, html('h3', {}, 'Situations met'),
              html('ul', {class: 'bars'}, groups.map(groupRow)))));
}
