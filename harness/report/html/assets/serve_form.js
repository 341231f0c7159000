// The form of `serve`: the code, the problem and an input of one's own. A reload keeps them.
/* global html, recall, remember, say */
/* exported Form */

const OTHER_PROBLEM = 'other';

/** A control whose value is remembered under its id. */
function kept(control, initial = '') {
  control.value = recall(control.id, initial);
  control.addEventListener('input', () => remember(control.id, control.value));
  return control;
}

function setValue(control, value) {
  control.value = value;
  control.dispatchEvent(new Event('input', {bubbles: true}));
}

function textArea(id, rows, placeholder = '') {
  return kept(html('textarea', {id, rows, placeholder, spellcheck: false, autocapitalize: 'off', autocomplete: 'off'}));
}

function choiceOf(id, options, initial) {
  return kept(html('select', {id}, options.map(({id: value, name}) => html('option', {value}, name))), initial);
}

const labelled = (words, control) => html('label', {class: 'choice'}, words, ' ', control);

/** Code that is pasted, dropped or opened, and its language. `read` turns a file into text. */
class Editor {
  constructor(id, title, placeholder, {languages, language}, read) {
    this.languages = languages;
    this.read = read;
    this.text = textArea(id, id === 'code' ? 12 : 6, placeholder);
    this.language = choiceOf(`${id}-language`, [{id: '', name: say('page.automatic')}, ...languages], language);
    const picker = html('input', {type: 'file', hidden: '', change: () => this.open(picker.files[0]).then(() => picker.value = '')});
    const open = html('button', {type: 'button', click: () => picker.click()}, say('page.open-file'));
    this.element = html(
        'div', {class: 'editor', drop: (event) => this.drop(event)},
        html('div', {class: 'line-up'}, html('label', {for: id}, title), labelled(say('page.language'), this.language), open, picker),
        this.text);
  }

  drop(event) {
    const [file] = event.dataTransfer.files;
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    this.open(file);
  }

  async open(file) {
    const text = file && await this.read(file);
    if (typeof text !== 'string') return;
    const extension = file.name.split('.').pop().toLowerCase();
    const language = this.languages.find(({extensions}) => extensions.split(' ').includes(extension));
    setValue(this.language, language ? language.id : '');
    setValue(this.text, text);
  }
}

class Form {
  /** `submit` is called with a request, and `read` as by an editor. */
  constructor(choices, submit, read) {
    this.mostSamples = choices.most_samples;
    this.problem = choiceOf('problem', [...choices.problems, {id: OTHER_PROBLEM, name: say('page.other-problem')}], choices.problem);
    this.code = new Editor('code', say('page.solution'), say('page.paste-code'), choices, read);
    this.reference = new Editor('reference', say('page.reference'), say('page.paste-reference'), {...choices, language: ''}, read);
    this.input = textArea('input', 6);
    const judge = () => submit(this.request());
    const run = () => submit({...this.request(), input: this.input.value});
    const keydown = (event) => {
      if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) (event.target === this.input ? run : judge)();
    };
    this.element = html(
        'section', {class: 'card form', keydown},
        html('div', {class: 'line-up'}, html('h1', {}, say('page.serve-title')), labelled(say('page.problem'), this.problem)),
        this.code.element, this.otherProblem(),
        html('div', {class: 'line-up'}, html('button', {id: 'judge', class: 'primary', click: judge}, say('page.judge')),
             html('span', {class: 'remark'}, say('page.judge-by-keys'))),
        this.ownInput(run));
    // A file that is dropped anywhere else is the solution, and never replaces the page.
    document.addEventListener('dragover', (event) => event.preventDefault());
    document.addEventListener('drop', (event) => this.code.drop(event));
  }

  otherProblem() {
    this.samples = [];
    this.more = html('button', {id: 'add-sample', click: () => this.addSample().focus()}, say('page.add-sample'));
    this.sampleList = html('div', {class: 'stack'});
    for (let left = recall('samples', 1); left > 0; --left) this.addSample();
    const fields = html('fieldset', {}, this.reference.element, this.sampleList, html('div', {}, this.more));
    const show = () => fields.hidden = this.problem.value !== OTHER_PROBLEM;
    this.problem.addEventListener('input', show);
    show();
    return fields;
  }

  addSample() {
    const number = this.samples.length + 1;
    const sample = textArea(`sample-${number}`, 3);
    this.samples.push(sample);
    remember('samples', number);
    this.sampleList.append(html('div', {class: 'editor'}, html('label', {for: sample.id}, say('page.sample', {number})), sample));
    this.more.hidden = number >= this.mostSamples;
    return sample;
  }

  ownInput(run) {
    this.input.setAttribute('aria-label', say('page.input'));
    const button = html('button', {id: 'try', click: run}, say('page.run-input'));
    const details = html('details', {}, html('summary', {}, say('page.own-input')), html('div', {}, this.input, html('div', {}, button)));
    details.open = this.input.value !== '';
    return details;
  }

  setCode(text) {
    setValue(this.code.text, text);
  }

  request() {
    const brought = this.problem.value === OTHER_PROBLEM && {
      reference: this.reference.text.value,
      reference_language: this.reference.language.value,
      samples: this.samples.map((sample) => sample.value),
    };
    return {code: this.code.text.value, language: this.code.language.value, problem: this.problem.value, ...brought};
  }
}
