// Many solutions: the verdicts in sum, the commonest mistakes, and a table to sort and filter.
/* global LANGUAGE, VERDICTS, attentionCard, bar, card, html, identicalCard, identicalSets,
   outcomesCard, recall, remember, say, shortened, verdictBadge */
/* exported FolderView, addressOf, linkTo */

const MOST_MISTAKES_UNFOLDED = 6;
const COLLATOR = new Intl.Collator(LANGUAGE, {numeric: true});

const nameOf = (result) => result.student || result.name;
const titleOfMistake = (result) => result.mistake_title || result.mistake || '';
const isAccepted = (result) => result.verdict === 'AC' && !result.failed;
const verdictRank = (result) => [...VERDICTS.keys()].indexOf(result.verdict) + isAccepted(result);

/** By name, so that a link still holds when the report is made again with more results. */
const addressOf = (result) => `#name=${encodeURIComponent(nameOf(result))}`;
const linkTo = (result) => html('a', {href: addressOf(result)}, shortened(nameOf(result)));

function verdictCell(result) {
  const isStrict = result.verdict === 'AC' && result.failed;
  return [verdictBadge(result.verdict), isStrict && html('small', {class: 'cause'}, ' --strict')];
}

// A row sorts by `key`, and shows `cell`, or else its key.
const COLUMNS = [
  {id: 'name', title: say('page.name'), key: nameOf, cell: linkTo},
  {id: 'verdict', title: say('page.verdict'), key: verdictRank, cell: verdictCell},
  {
    id: 'score',
    title: say('page.score'),
    key: ({score}) => score ?? -1,
    cell: ({score}) => `${score ?? ''}`,
  },
  {id: 'mistake', title: say('page.mistake'), key: titleOfMistake},
  {id: 'language', title: say('page.language'), key: ({language}) => language || ''},
  {
    id: 'warnings',
    title: say('page.warnings'),
    key: ({warnings}) => warnings.length,
    cell: ({warnings}) => `${warnings.length || ''}`,
  },
  {
    id: 'boards',
    title: say('page.runs'),
    key: ({boards}) => boards,
    cell: ({boards}) => boards.toLocaleString('en'),
  },
  {
    id: 'seconds',
    title: say('page.seconds'),
    key: ({seconds}) => seconds,
    cell: ({seconds}) => seconds.toFixed(2)
  },
];

/** A teacher has more use for the set of identical files than for runs and seconds. */
function columnsOfClass(sets) {
  const setOf = (result) => `${sets.findIndex((members) => members.includes(result)) + 1 || ''}`;
  const columns = COLUMNS.filter(({id}) => id !== 'boards' && id !== 'seconds');
  return sets.length > 0 ? [...columns, {id: 'set', title: say('page.set'), key: setOf}] : columns;
}

// What a filter compares with its value. A warning that fails a solution sets it apart from `AC`.
const FIELDS = {
  outcome: (result) => isAccepted(result) ? 'passed' : 'failed',
  verdict: (result) => result.verdict === 'AC' && result.failed ? '--strict' : result.verdict,
  mistake: (result) => result.mistake,
};

/** `sign` is 1 for ascending and -1 for descending. Empty cells come last either way. */
function compareKeys(one, other, sign) {
  if (typeof one === 'number') return sign * (one - other);
  return (one === '') - (other === '') || sign * COLLATOR.compare(one, other);
}

/** [value, how many results have it as `field`], the commonest first. */
function tally(results, field) {
  const counts = new Map();
  for (const value of results.map(FIELDS[field]).filter(Boolean)) {
    counts.set(value, (counts.get(value) || 0) + 1);
  }
  return [...counts].sort((one, other) => other[1] - one[1]);
}

function headline(command, counts) {
  if (command === 'grade') return say('page.students-accepted', counts);
  if (command === 'diff') return say('page.solvers-accepted', counts);
  return say('page.solutions-accepted', counts);
}

/** Lives as long as the page. */
class FolderView {
  constructor(report) {
    const {results, command} = report;
    const sets = identicalSets(results);
    this.results = results;
    this.columns = command === 'grade' ? columnsOfClass(sets) :
                                         COLUMNS.filter((column) => column.id !== 'score');
    this.filters = [];
    this.headers = this.columns.map((column) => this.header(column));
    this.rows = html('tbody');
    this.count = html('span', {role: 'status'});
    this.showAll = html('button', {click: () => this.narrow(false)}, say('page.show-all'));
    const overview = command === 'grade' ?
        [this.summary(command), attentionCard(report), outcomesCard(results), identicalCard(sets)] :
        html('div', {class: 'halves'}, this.summary(command), this.mistakes());
    this.sections = [overview, this.table()];
    this.refresh();
  }

  /** One that a report no longer has is dropped. */
  get filter() {
    const {field, value} = recall('filter', false);
    return this.filters.find((filter) => filter.field === field && filter.value === value);
  }

  get order() {
    const {id, sign} = recall('order', {id: 'verdict', sign: 1});
    return {column: this.columns.find((column) => column.id === id) || COLUMNS[1], sign};
  }

  /** A bar of a chart, which narrows the table to the results it counts. */
  filterBar(field, [value, count], most, words, badge) {
    const figure = html('span', {class: 'figure'}, `${count}`);
    const click = () => this.narrow(this.filter !== filter && {field, value});
    const button =
        html('button', {click}, html('span', {}, badge, words), bar(count / most), figure);
    const filter = {field, value, words, button};
    this.filters.push(filter);
    return html('li', field === 'mistake' ? {} : {'data-verdict': value}, button);
  }

  summary(command) {
    const all = this.results.length;
    const accepted = this.results.filter(isAccepted).length;
    const row = (entry) => VERDICTS.has(entry[0]) ?
        this.filterBar('verdict', entry, all, VERDICTS.get(entry[0]), verdictBadge(entry[0])) :
        this.filterBar('verdict', entry, all, say('page.strict-warnings'));
    return html(
        'section', {class: 'card summary'},
        html('h1', {tabindex: -1}, headline(command, {accepted, all})),
        html('p', {class: 'remark'}, say('page.choose-a-row')),
        html(
            'ul', {class: 'bars'},
            accepted < all &&
                this.filterBar('outcome', ['failed', all - accepted], all,
                               say('page.all-failures')),
            tally(this.results, 'verdict').map(row)));
  }

  mistakes() {
    const counts = tally(this.results, 'mistake');
    const titleOf = ([id]) => titleOfMistake(this.results.find(({mistake}) => mistake === id));
    const rows =
        counts.map((entry) => this.filterBar('mistake', entry, counts[0][1], titleOf(entry)));
    const list = (items) => html('ul', {class: 'bars'}, items);
    const rarer = rows.splice(MOST_MISTAKES_UNFOLDED);
    const more = html('summary', {}, say('page.more', {count: rarer.length}));
    return rows.length > 0 &&
        card('mistakes', say('page.commonest-mistakes'), list(rows),
             rarer.length > 0 && html('details', {}, more, list(rarer)));
  }

  header(column) {
    const button = html('button', {click: () => this.sortBy(column)}, column.title);
    return html('th', {scope: 'col', class: column.id}, button);
  }

  table() {
    return html(
        'section', {class: 'card results'},
        html('div', {class: 'toolbar'}, html('h2', {}, this.count), this.showAll),
        html('table', {}, html('thead', {}, html('tr', {}, this.headers)), this.rows));
  }

  tableRow(result) {
    const cell = ({id, title, cell: content, key}) =>
        html('td', {class: id, 'data-title': title}, (content || key)(result));
    return html('tr', {}, this.columns.map(cell));
  }

  sortBy(column) {
    remember('order', {id: column.id, sign: this.order.column === column ? -this.order.sign : 1});
    this.refresh();
  }

  narrow(filter) {
    remember('filter', filter);
    this.refresh();
  }

  /** The results in the table, from the top. */
  listed() {
    const {filter, order: {column, sign}} = this;
    return this.results.filter((result) => !filter || FIELDS[filter.field](result) === filter.value)
        .sort((one, other) => compareKeys(column.key(one), column.key(other), sign));
  }

  refresh() {
    const {filter, order: {column, sign}} = this;
    const listed = this.listed();
    const count = say('page.rows', {count: listed.length});
    this.rows.replaceChildren(...listed.map((result) => this.tableRow(result)));
    this.count.replaceChildren(html('span', {}, count, filter && `: ${filter.words}`));
    this.showAll.hidden = !filter;
    this.filters.forEach((each) => each.button.setAttribute('aria-pressed', each === filter));
    this.headers.forEach((header) => header.removeAttribute('aria-sort'));
    this.headers[this.columns.indexOf(column)].setAttribute(
        'aria-sort', sign > 0 ? 'ascending' : 'descending');
  }
}
