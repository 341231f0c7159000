// Reads the report and shows the view that the address names: `#3` is the third result.
/* global FolderView, html, resultView */

function readReport() {
  // A seed has more digits than a JavaScript number holds.
  const text = document.getElementById('report').textContent;
  return JSON.parse(text.replace(/"seed":\s*(\d+)/, '"seed":"$1"'));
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

class Page {
  constructor({results, command}) {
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
    const {sections, player} = result ? resultView(result) : this.folder;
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
  const run = [report.command, `variant ${report.variant}`, `seed ${report.seed}`];
  document.getElementById('run').textContent = run.filter(Boolean).join(' · ');
  document.getElementById('interrupted').hidden = !report.interrupted;
  setUpTheme();
  page.render();
  window.addEventListener('hashchange', () => page.navigate());
  document.addEventListener('keydown', (event) => page.player && page.player.handleKey(event));
}

main();
