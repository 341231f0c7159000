// One solution: its verdict, the diagnosis, the board it fails on, its warnings and its coverage.
/* global Player, VERDICTS, answersCard, card, codeCard, copyableBlock, coverageCard, diagnosisCard,
   html, leftOutCard, otherMistakeCard, partingCard, picture, say, scoreCard, sentence, shortened,
   spaced, suspectsCard, textBlock, verdictBadge */
/* exported resultView, trialView */

const TILT_LIMIT = 10;

function facts({language, boards, seconds, mode_title: mode, worst, student, name}, hasBoards) {
  const fact = (title, value) =>
      value && html('div', {}, html('dt', {}, title), html('dd', {}, value));
  return html(
      'dl', {class: 'facts'}, student && fact(say('page.file'), shortened(name)),
      fact(say('page.language'), language),
      boards > 0 &&
          fact(hasBoards ? say('page.boards-run') : say('page.inputs-run'),
               boards.toLocaleString('en')),
      seconds > 0 && fact(say('page.took'), `${seconds.toFixed(2)} s`),
      fact(say('page.run-by'), mode),
      worst && [
        fact(say('page.most-cpu'), `${worst.cpu_seconds.toFixed(3)} s`),
        fact(say('page.most-memory'), `${(worst.memory_kb / 1024).toFixed(1)} MB`),
      ]);
}

function verdictInWords({verdict, boards, failed, summary}) {
  if (verdict !== 'AC') return VERDICTS.get(verdict);
  const accepted = summary ? summary[0].toUpperCase() + summary.slice(1) :
                             say('page.accepted-on', {boards});
  return failed ? say('page.fails-strict', {accepted}) : accepted;
}

function heading(result, hasBoards) {
  const words = [verdictBadge(result.verdict), verdictInWords(result)];
  const name = html('h1', {tabindex: -1}, shortened(result.student || result.name, 240));
  const title = html('div', {}, name, html('p', {class: 'verdict'}, words));
  return html(
      'section', {class: 'card heading', 'data-verdict': result.verdict}, title,
      facts(result, hasBoards));
}

function basisCard({verdict, boards, fuzzing, basis, distinct_inputs: distinct, cold_boards: fresh = 0}) {
  if (verdict !== 'AC' || !fuzzing) return false;
  const words = basis === 'given-tests' ?
      [say('page.basis-given')] :
      [
      say('page.basis', {fixed: boards - fuzzing.boards, fuzzed: fuzzing.boards, fresh}),
      basis === 'inferred-inputs' && say('page.basis-inferred'),
      distinct < boards && say('page.may-repeat', {distinct})];
  return card('basis', say('page.what-this-rests-on'),
              html('p', {}, words.filter(Boolean).join(' ')));
}

function reproduceCard({counterexample: {board, origin_title: origin, generator, saved_as: file}, reproduce}) {
  const remark = (words) => sentence(words, {class: 'remark'});
  return card(
      'reproduce', say('page.reproduce-it'), copyableBlock(say('page.input'), board),
      reproduce && copyableBlock(say('page.command'), reproduce),
      origin && remark(say('page.found-by-case', {origin})),
      generator && remark(say('page.found-by-generator', {generator})),
      file && remark(say('page.saved-as', {file})));
}

function remarksCard(title, remarks) {
  const item = ({title: kind, message, board}) => html(
      'li', {}, kind && html('h3', {}, kind), textBlock(message),
      board && copyableBlock(say('page.on-this-input'), board));
  return remarks.length > 0 && card('warnings', title, html('ul', {}, remarks.map(item)));
}

function playerFor({board, replay, own_replay: ownReplay}, variant) {
  const sequences = [
    ownReplay && {...ownReplay, title: say('page.its-own-tilts')},
    {letters: '', caption: '', ...replay, title: say('page.the-reference')},
  ];
  return new Player(
      board, sequences.filter(Boolean), variant === 'unbounded' ? Infinity : TILT_LIMIT);
}

/** Under other rules than ours, a board is only drawn. */
function stillOf({board}, hasBoards) {
  return hasBoards ? picture(board.trim().split('\n').slice(1)) : textBlock(board);
}

/** The input beside all that says what to do about it. */
function failure(result, shown, action) {
  const {counterexample, suspects} = result;
  const title =
      counterexample.minimal ? say('page.counterexample-shrunk') : say('page.counterexample');
  return html(
      'div', {class: 'failure'}, card('replay', title, shown),
      html('div', {class: 'stack why'}, answersCard(counterexample), diagnosisCard(result),
           suspectsCard(say('page.where-to-look'), suspects.slice(0, 1), action)));
}

/** A run on an input of the reader's own. */
function trialView(trial, {variant, reference}) {
  const hasBoards = variant !== 'problem';
  const shown = hasBoards && !reference ? playerFor(trial, variant).element : stillOf(trial, hasBoards);
  const heading = html(
      'section', {class: 'card heading', 'data-verdict': trial.verdict},
      html('p', {class: 'verdict'}, verdictBadge(trial.verdict), VERDICTS.get(trial.verdict)));
  return [heading, html('div', {class: 'failure'}, card('replay', say('page.input'), shown), answersCard(trial))];
}

/**
 * The sections of the view, and its player if it has one. A `kept` player of the same board goes
 * on where it is, and `action` may give a suspect a button.
 */
function resultView(result, {variant, reference, shape}, {kept, action} = {}) {
  const {counterexample, comparison, message, notes} = result;
  const hasBoards = variant !== 'problem';
  const player = counterexample && hasBoards && !reference &&
      (kept && kept.boardText === counterexample.board ? kept : playerFor(counterexample, result.variant || variant));
  const repeatsCause = counterexample && message === counterexample.cause;
  const speaker = result.verdict === 'CE' ? say('page.the-compiler-says') : say('page.message');
  const sections = [
    heading(result, hasBoards),
    scoreCard(result),
    counterexample ? failure(result, player ? player.element : stillOf(counterexample, hasBoards), action) :
                     diagnosisCard(result),
    suspectsCard(say('page.other-lines'), result.suspects.slice(1), action),
    partingCard(result),
    result.other_mistakes.map(otherMistakeCard),
    counterexample && reproduceCard(result),
    message && !repeatsCause && card('message', speaker, textBlock(spaced(message))),
    remarksCard(say('page.warnings'), result.warnings),
    remarksCard(say('page.near-a-limit'), result.near_limits),
    comparison &&
        remarksCard(
            say('page.against-the-reference'),
            [{...comparison.worst, message: comparison.message}]),
    basisCard(result),
    shape && card('shape', say('page.shape'), textBlock(shape)),
    result.coverage && result.coverage.boards > 0 && coverageCard(result.coverage),
    notes.length > 0 && card('notes', say('page.notes'), notes.map((note) => sentence(note))),
    leftOutCard(result.left_out),
    codeCard(result),
  ];
  return {sections, player};
}
