// Reads the report and shows the view that the address names: `#3` is the third result.
/* global FolderView, counted, html, resultView, shortened */

const MOST_BAD_CASES = 5;

/** A mistake is reported by its name, such as "red-plugs-hole". */
function asWords(key, value) {
  if (key !== 'mistake' || !value) return value;
  return value[0].toUpperCase() + value.slice(1).replace(/-/g, ' ');
}

function readReport() {
  // A seed has more digits than a JavaScript number holds.
  const text = document.getElementById('report').textContent;
  return JSON.parse(text.replace(/"seed":\s*(\d+)/, '"seed":"$1"'), asWords);
}

function setUpTheme() {
  const button = document.getElementById('theme');
  const system = window.matchMedia('(prefers-color-scheme: dark)');
  const setDark = (dark) => {
    document.documentElement.classList.toggle('dark', dark);
    button.setAttribute('aria-pressed', dark);
  };
  button.addEventListener('click', () => setDark(button.getAttribute('aria-pressed') !== 'true'));
  system.addEventListener('change', () => setDark(system.matches));
  setDark(system.matches);
}

/** The way back to the table, and to the neighbours of result `number` in it. */
function neighbourLinks(folder, number) {
  const numbers = folder.listed().map((result) => result.number);
  const place = numbers.indexOf(number);
  const link = (rel, target, words) => target && html('a', {rel, href: `#${target}`}, words);
  return html(
      'nav', {}, link('index', 'all', `← All ${folder.noun}s`),
      link('prev', numbers[place - 1], 'Previous'), link('next', numbers[place + 1], 'Next'));
}

function banners({interrupted, bad_cases: badCases = []}) {
  const notices = badCases.map(({file, message}) => `Bad case ${shortened(file)}: ${message}`);
  if (notices.length > MOST_BAD_CASES) {
    const rest = notices.splice(MOST_BAD_CASES);
    notices.push(`And ${counted(rest.length, 'more bad case')}.`);
  }
  if (interrupted) notices.unshift('This run was interrupted. Here is what was done until then.');
  return notices.map((notice) => html('p', {class: 'banner'}, notice));
}

class Page {
  constructor(report) {
    const {results, command} = report;
    this.report = report;
    this.results = results;
    this.folder =
        results.length !== 1 && new FolderView(results, command === 'diff' ? 'solver' : 'solution');
    this.player = null;
    this.number = 0;
  }

  render() {
    if (this.player) this.player.pause();
    this.number = this.folder ? Number(window.location.hash.slice(1)) : 1;
    const result = this.results[this.number - 1];
    const {sections, player} = result ? resultView(result, this.report) : this.folder;
    const links = result && this.folder && neighbourLinks(this.folder, this.number);
    this.player = player;
    document.getElementById('view').replaceChildren(html('div', {class: 'stack'}, links, sections));
    document.title = `${document.querySelector('h1').textContent} · tiltjudge`;
  }

  /** Focus follows the reader: to the new heading, or back to the row they came from. */
  navigate() {
    const rowLink = `td a[href="#${this.number}"]`;
    this.render();
    window.scrollTo(0, 0);
    (document.querySelector(rowLink) || document.querySelector('h1')).focus();
  }
}

function main() {
  const report = readReport();
  const page = new Page(report);
  const rules = report.reference ? `reference ${shortened(report.reference)}` : `variant ${report.variant}`;
  const run = [report.command, rules, `seed ${report.seed}`];
  document.getElementById('run').textContent = run.filter(Boolean).join(' · ');
  document.getElementById('view').before(...banners(report));
  setUpTheme();
  page.render();
  window.addEventListener('hashchange', () => page.navigate());
  document.addEventListener('keydown', (event) => page.player && page.player.handleKey(event));
}

main();
