// One solution: its verdict, the diagnosis, the board it fails on, its warnings and its coverage.
/* global Player, VERDICTS, answerPair, card, codeCard, copyableBlock, coverageCard, diagnosisCard,
   html, leftOutCard, otherMistakeCard, partingCard, picture, say, scoreCard, sentence, shortened,
   spaced, suspectsCard, textBlock, titledBlock, verdictBadge */
/* exported resultView */

const TILT_LIMIT = 10;

function facts({language, boards, seconds, mode, worst, student, name}, hasBoards) {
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

function answersCard({expected, actual, cause, stderr, flaky, inferred, answered = true}) {
  return card(
      'answers', say('page.answers'), answerPair(answered ? expected : say('page.no-answer'), actual),
      inferred && sentence(say('page.inferred'), {class: 'cause'}),
      cause && sentence(cause, {class: 'cause'}),
      flaky && sentence(say('page.flaky'), {class: 'cause'}),
      stderr && titledBlock('stderr', say('page.standard-error'), spaced(stderr)));
}

function reproduceCard({counterexample: {board, origin, generator, saved_as: file}, reproduce}) {
  const remark = (words) => sentence(words, {class: 'remark'});
  return card(
      'reproduce', say('page.reproduce-it'), copyableBlock(say('page.input'), board),
      reproduce && copyableBlock(say('page.command'), reproduce),
      origin && remark(say('page.found-by-case', {origin})),
      generator && remark(say('page.found-by-generator', {generator})),
      file && remark(say('page.saved-as', {file})));
}

function remarksCard(title, remarks) {
  const item = ({kind, message, board}) => html(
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

function failure(result, shown) {
  const {counterexample} = result;
  const title =
      counterexample.minimal ? say('page.counterexample-shrunk') : say('page.counterexample');
  return html(
      'div', {class: 'failure'},
      html('div', {class: 'stack why'}, diagnosisCard(result), answersCard(counterexample)),
      card('replay', title, shown), reproduceCard(result));
}

/** The sections of the view, and its player if it has one. */
function resultView(result, {variant, reference, shape}) {
  const {counterexample, comparison, message, notes} = result;
  const hasBoards = variant !== 'problem';
  const player = counterexample && hasBoards && !reference &&
      playerFor(counterexample, result.variant || variant);
  const repeatsCause = counterexample && message === counterexample.cause;
  const speaker = result.verdict === 'CE' ? say('page.the-compiler-says') : say('page.message');
  const sections = [
    heading(result, hasBoards),
    scoreCard(result),
    counterexample ? failure(result, player ? player.element : stillOf(counterexample, hasBoards)) :
                     diagnosisCard(result),
    suspectsCard(result),
    partingCard(result),
    result.other_mistakes.map(otherMistakeCard),
    message && !repeatsCause && card('message', speaker, textBlock(spaced(message))),
    remarksCard(say('page.warnings'), result.warnings),
    remarksCard(say('page.near-a-limit'), result.near_limits.map((near) => ({...near, kind: ''}))),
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
