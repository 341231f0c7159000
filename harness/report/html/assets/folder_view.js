// Many solutions: the verdicts in sum, the commonest mistakes, and a table to sort and filter.
/* global VERDICTS, bar, card, counted, html, shortened, verdictBadge */
/* exported FolderView */

const MOST_MISTAKES_UNFOLDED = 6;
const COLLATOR = new Intl.Collator('en', {numeric: true});

const warningCount = (result) => (result.warnings || []).length;
const verdictRank = (result) => [...VERDICTS.keys()].indexOf(result.verdict);

// A row sorts by `key`, and shows `cell`, or else its key.
const COLUMNS = [
  {
    title: 'Name',
    key: (result) => result.name,
    cell: (result) => html('a', {href: `#${result.number}`}, shortened(result.name)),
  },
  {title: 'Verdict', key: verdictRank, cell: (result) => verdictBadge(result.verdict)},
  {title: 'Mistake', key: (result) => result.mistake || ''},
  {title: 'Language', key: (result) => result.language || ''},
  {title: 'Warnings', key: warningCount, cell: (result) => `${warningCount(result) || ''}`},
  {
    title: 'Boards',
    key: (result) => result.boards,
    cell: (result) => result.boards.toLocaleString('en')
  },
  {title: 'Seconds', key: (result) => result.seconds, cell: (result) => result.seconds.toFixed(2)},
];

/** `sign` is 1 for ascending and -1 for descending. Empty cells come last either way. */
function compareKeys(one, other, sign) {
  if (typeof one === 'number') return sign * (one - other);
  return (one === '') - (other === '') || sign * COLLATOR.compare(one, other);
}

/** [value, how many results have it as `field`], the commonest first. */
function tally(results, field) {
  const counts = new Map();
  for (const value of results.map((result) => result[field]).filter(Boolean)) {
    counts.set(value, (counts.get(value) || 0) + 1);
  }
  return [...counts].sort((one, other) => other[1] - one[1]);
}

function tableRow(result) {
  const cell = (column) =>
      html('td', {class: column.title.toLowerCase()}, (column.cell || column.key)(result));
  return html('tr', {}, COLUMNS.map(cell));
}

/** Lives as long as the page, so that its order and filter survive a visit to a solution. */
class FolderView {
  constructor(results, noun) {
    this.results = results.map((result, index) => ({...result, number: index + 1}));
    this.noun = noun;
    this.filter = null;
    this.filterButtons = [];
    this.order = {column: null, sign: 1};
    this.headers = COLUMNS.map((column) => this.header(column));
    this.rows = html('tbody');
    this.count = html('span', {role: 'status'});
    this.showAll = html('button', {click: () => this.narrow(null)}, 'Show all');
    this.sections = [html('div', {class: 'halves'}, this.summary(), this.mistakes()), this.table()];
    this.sortBy(COLUMNS[1]);
  }

  /** A bar of a chart, which narrows the table to the results it counts. */
  filterBar(field, label, [value, count], most) {
    const figure = html('span', {class: 'figure'}, `${count}`);
    const button = html('button', {}, html('span', {}, label), bar(count / most), figure);
    const filter = {field, value, button};
    button.addEventListener('click', () => this.narrow(this.filter === filter ? null : filter));
    this.filterButtons.push(button);
    return html('li', field === 'verdict' ? {'data-verdict': value} : {}, button);
  }

  summary() {
    const {results} = this;
    const accepted = results.filter((result) => result.verdict === 'AC').length;
    const row = (entry) => this.filterBar(
        'verdict', [verdictBadge(entry[0]), VERDICTS.get(entry[0])], entry, results.length);
    return html(
        'section', {class: 'card summary'},
        html('h1', {tabindex: -1}, `${accepted} of ${counted(results.length, this.noun)} accepted`),
        html('ul', {class: 'bars'}, tally(results, 'verdict').map(row)));
  }

  mistakes() {
    const counts = tally(this.results, 'mistake');
    const rows = counts.map((entry) => this.filterBar('mistake', entry[0], entry, counts[0][1]));
    const list = (items) => html('ul', {class: 'bars'}, items);
    const rarer = rows.splice(MOST_MISTAKES_UNFOLDED);
    const folded = html('details', {}, html('summary', {}, `${rarer.length} more`), list(rarer));
    return rows.length > 0 &&
        card('mistakes', 'Commonest mistakes', list(rows), rarer.length > 0 && folded);
  }

  header(column) {
    const button = html('button', {click: () => this.sortBy(column)}, column.title);
    return html('th', {scope: 'col', class: column.title.toLowerCase()}, button);
  }

  table() {
    return html(
        'section', {class: 'card results'},
        html('div', {class: 'toolbar'}, html('h2', {}, this.count), this.showAll),
        html('table', {}, html('thead', {}, html('tr', {}, this.headers)), this.rows));
  }

  sortBy(column) {
    const sign = this.order.column === column ? -this.order.sign : 1;
    this.order = {column, sign};
    this.headers.forEach((header) => header.removeAttribute('aria-sort'));
    this.headers[COLUMNS.indexOf(column)].setAttribute(
        'aria-sort', sign > 0 ? 'ascending' : 'descending');
    this.refresh();
  }

  narrow(filter) {
    this.filter = filter;
    this.refresh();
  }

  /** The results in the table, from the top. */
  listed() {
    const {filter, order: {column, sign}} = this;
    return this.results.filter((result) => !filter || result[filter.field] === filter.value)
        .sort((one, other) => compareKeys(column.key(one), column.key(other), sign));
  }

  refresh() {
    const {filter} = this;
    const listed = this.listed();
    this.rows.replaceChildren(...listed.map(tableRow));
    this.count.replaceChildren(
        html('span', {}, counted(listed.length, this.noun), filter && `: ${filter.value}`));
    this.showAll.hidden = !filter;
    for (const button of this.filterButtons) {
      button.setAttribute('aria-pressed', Boolean(filter) && filter.button === button);
    }
  }
}
