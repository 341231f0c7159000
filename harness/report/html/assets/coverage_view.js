// What an accepted solution was run on, as two charts.
/* global bar, card, html, say */
/* exported coverageCard */

const COMPACT = new Intl.NumberFormat('en', {notation: 'compact'});

function answerChart(answers) {
  const most = Math.max(1, ...answers.map((answer) => answer.boards));
  const column = ({label, boards}) => {
    const name = label === 'impossible' ? say('page.none') : label;
    const words = `${name}: ${say('page.boards', {boards})}`;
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
      html('span', {class: 'figure'}, say('page.part-of-whole', {part: covered, whole: total})));
}

function coverageCard({boards: sampled, groups, answers}) {
  const boards = answers.reduce((sum, answer) => sum + answer.boards, 0);
  const half = (title, remark, chart) =>
      html('div', {}, html('h3', {}, title), html('p', {class: 'remark'}, remark), chart);
  const situations = say('page.situations', {sampled});
  return card(
      'coverage', say('page.what-was-covered'),
      html(
          'div', {class: 'halves'},
          half(
              say('page.boards-by-answer'),
              say('page.counted-over', {boards}), answerChart(answers)),
          half(
              say('page.situations-met'), situations,
              html('ul', {class: 'bars'}, groups.map(groupRow)))));
}
