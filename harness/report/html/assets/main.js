// Reads the report and shows the view that the address names, such as `#name=main.cpp`.
/* global FolderView, addressOf, html, leftOutCard, recall, remember, resultView, say, setUpTheme,
   shortened */

const MOST_BAD_CASES = 5;
const EMPTY_LISTS = ['diagnosis', 'other_mistakes', 'suspects', 'warnings', 'near_limits', 'notes'];

function readReport() {
  // A seed has more digits than a JavaScript number holds.
  const text = document.getElementById('report').textContent;
  const report = JSON.parse(text.replace(/"seed":\s*(\d+)/, '"seed":"$1"'));
  for (const result of report.results) EMPTY_LISTS.forEach((key) => result[key] ??= []);
  return report;
}

/** The way back to the table, and to the neighbours of `result` in it. */
function neighbourLinks(folder, result) {
  const listed = folder.listed();
  const place = listed.indexOf(result);
  const link = (rel, target, words) => target && html('a', {rel, href: addressOf(target)}, words);
  return html(
      'nav', {}, html('a', {rel: 'index', href: '#all'}, say('page.all-results')),
      link('prev', listed[place - 1], say('page.previous')),
      link('next', listed[place + 1], say('page.next')));
}

const banner = (words) => html('p', {class: 'banner'}, words);

function banners({interrupted, bad_cases: badCases = []}) {
  const notices = badCases.map(
      ({file, message}) => say('page.bad-case', {file: shortened(file), message}));
  if (notices.length > MOST_BAD_CASES) {
    const count = notices.splice(MOST_BAD_CASES).length;
    notices.push(say('page.more-bad-cases', {count}));
  }
  if (interrupted)
    notices.unshift(say('page.interrupted'));
  return notices.map(banner);
}

/** Null for the table. */
function wantedName() {
  const wanted = window.location.hash.slice(1);
  if (wanted === '' || wanted === 'all') return null;
  try {
    return decodeURIComponent(wanted.replace(/^name=/, ''));
  } catch {
    return wanted;
  }
}

class Page {
  constructor(report) {
    this.report = report;
    this.folder =
        (report.results.length !== 1 || report.command === 'grade') && new FolderView(report);
    this.player = null;
    this.result = null;
  }

  render() {
    if (this.player) this.player.pause();
    const {folder, report} = this;
    const name = wantedName();
    const named = report.results.find((result) => (result.student || result.name) === name);
    const result = folder ? named : report.results[0];
    const {sections, player} = result ? resultView(result, report) : folder;
    const parts = [
      name !== null && !named &&
          banner(say('page.no-result', {name: shortened(name)})),
      result && folder && neighbourLinks(folder, result),
      sections,
      (!result || !folder) && leftOutCard(report.skipped),
    ];
    this.player = player;
    this.result = result;
    document.getElementById('view').replaceChildren(html('div', {class: 'stack'}, parts));
    document.title = `${document.querySelector('h1').textContent} · tiltjudge`;
  }

  /** Focus and scrolling follow the reader: to the new heading, or back to where they were. */
  navigate() {
    const before = this.result;
    if (!before) remember('scroll', window.scrollY);
    this.render();
    const row =
        before && !this.result && document.querySelector(`td a[href="${addressOf(before)}"]`);
    (row || document.querySelector('h1')).focus({preventScroll: true});
    window.scrollTo(0, before && wantedName() === null ? recall('scroll', 0) : 0);
  }
}

function main() {
  const report = readReport();
  const page = new Page(report);
  const {problem, reference, variant_title: variant, seed} = report;
  const run = [shortened(problem || reference || variant || ''), say('page.seed', {seed})];
  document.getElementById('run').textContent = run.filter(Boolean).join(' · ');
  document.getElementById('view').before(...banners(report));
  setUpTheme();
  page.render();
  window.addEventListener('hashchange', () => page.navigate());
}

main();
