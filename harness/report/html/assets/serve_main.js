// The page of `serve`: sends the form, and shows what is found as it comes.
/* global Form, JobClient, LANGUAGE, html, recall, remember, resultView, say, setUpTheme, trialView */

/** `program` with the changes of a suspect. */
function edited(program, changes) {
  const lines = program.split('\n');
  for (const {line, removed, added} of [...changes].reverse()) lines.splice(line - 1, removed, ...added);
  return lines.join('\n');
}

class ServedPage {
  constructor(choices) {
    this.client = new JobClient(choices);
    this.form = new Form(choices, (request) => this.submit(request), (file) => this.read(file));
    this.status = html('span', {id: 'status', role: 'status'});
    this.cancel = html('button', {id: 'cancel', hidden: '', click: () => this.client.cancel(this.job.id)}, say('page.cancel'));
    this.undo = html('button', {id: 'undo', hidden: '', click: () => this.takeBack()}, say('page.undo'));
    this.stale = html('p', {class: 'banner', hidden: ''}, say('page.code-changed'));
    this.result = html('div', {id: 'result', class: 'stack', tabindex: -1});
    this.element = html(
        'div', {}, this.form.element, html('div', {class: 'progress line-up'}, this.status, this.cancel, this.undo),
        this.stale, this.result);
    this.form.element.addEventListener('input', () => this.markStale());
    /** {id, code, before, found, words, isOver}. `before` is the code before an edit was applied. */
    this.job = recall('job', null);
  }

  resume() {
    if (!this.job) return;
    this.show();
    if (!this.job.isOver) this.follow(this.job);
  }

  tell(words, isFailure = false) {
    this.status.replaceChildren(html('span', {class: isFailure ? 'failed' : ''}, words));
  }

  async read(file) {
    const {text, error} = await this.client.read(file);
    if (error) this.tell(error, true);
    return text;
  }

  async submit(request, before) {
    if (this.isSending) return;
    this.isSending = true;
    if (this.job && !this.job.isOver) await this.client.cancel(this.job.id);
    const {id, error} = await this.client.add(request);
    this.isSending = false;
    if (error) return this.tell(error, true);
    this.job = {id, code: request.code, before};
    this.shown = undefined;
    this.show();
    this.result.focus({preventScroll: true});
    this.follow(this.job);
  }

  async follow(job) {
    for await (const {state, words, found, error} of this.client.follow(job.id)) {
      if (job !== this.job) return;
      const isFirst = this.result.childElementCount === 0;
      Object.assign(job, {state, words: error || words, found: found || job.found});
      job.isOver = state !== 'waiting' && state !== 'running';
      this.show();
      if (isFirst && this.result.childElementCount > 0 && document.activeElement === this.result)
        this.result.scrollIntoView();
    }
  }

  show() {
    const {state, words = '', found, before, isOver} = this.job;
    const {phase, error, report, trials} = found ? found[LANGUAGE] : {};
    remember('job', this.job);
    this.tell(error || (state === 'running' && phase ? `${words}: ${phase}…` : words),
              Boolean(error) || (isOver && state !== 'done' && state !== 'cancelled'));
    if (isOver && document.activeElement === this.cancel) this.result.focus({preventScroll: true});
    this.cancel.hidden = Boolean(isOver);
    this.undo.hidden = before === undefined;
    const shown = JSON.stringify([report, trials]);
    if (shown !== this.shown) this.draw(report, trials);
    this.shown = shown;
    this.markStale();
  }

  draw(report, trials = []) {
    const focused = document.activeElement;
    const [result] = report ? report.results : [];
    const options = {kept: this.player, action: (suspect) => this.applyButton(suspect)};
    const {sections, player} = result ? resultView(result, report, options) : {};
    if (this.player && this.player !== player) this.player.pause();
    this.player = player;
    const hadFocus = this.result.contains(focused);
    this.result.replaceChildren(...html('div', {}, sections, trials.map((trial) => trialView(trial, report))).children);
    if (hadFocus) (focused.isConnected ? focused : this.result).focus({preventScroll: true});
  }

  applyButton({changes}) {
    const click = () => {
      const {code, found: {program}} = this.job;
      // A program from a post has empty lines in place of the prose above it.
      const fixed = edited(program, changes);
      this.form.setCode(program === code ? fixed : fixed.replace(/^\n+/, ''));
      this.submit(this.form.request(), code);
    };
    return changes.length > 0 && html('button', {class: 'apply primary', click}, say('page.apply'));
  }

  takeBack() {
    this.form.setCode(this.job.before);
    this.submit(this.form.request());
  }

  /** An edit is for the code that was judged, and must not overwrite what was typed since. */
  markStale() {
    const isStale = Boolean(this.job) && this.job.code !== this.form.request().code;
    this.stale.hidden = !isStale || this.result.childElementCount === 0;
    for (const button of [this.undo, ...this.result.querySelectorAll('.apply')]) button.disabled = isStale;
  }
}

function main() {
  const page = new ServedPage(JSON.parse(document.getElementById('report').textContent));
  const other = LANGUAGE === 'ko' ? 'en' : 'ko';
  document.getElementById('run').append(html('a', {href: `?lang=${other}`, lang: other}, say('page.other-language')));
  document.getElementById('view').append(page.element);
  setUpTheme();
  page.resume();
}

main();
