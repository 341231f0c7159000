// One solution: its verdict, the diagnosis, the board it fails on, its warnings and its coverage.
/* global Player, VERDICTS, answerPair, card, codeCard, copyableBlock, coverageCard, diagnosisCard,
   html, leftOutCard, otherMistakeCard, partingCard, picture, scoreCard, sentence, shortened,
   spaced, suspectsCard, textBlock, titledBlock, tr, verdictBadge */
/* exported resultView */

const TILT_LIMIT = 10;

function facts({language, boards, seconds, mode, worst, student, name}, hasBoards) {
  const fact = (title, value) =>
      value && html('div', {}, html('dt', {}, title), html('dd', {}, value));
  return html(
      'dl', {class: 'facts'}, student && fact(tr('File'), shortened(name)),
      fact(tr('Language'), language),
      boards > 0 &&
          fact(hasBoards ? tr('Boards run') : tr('Inputs run'), boards.toLocaleString('en')),
      seconds > 0 && fact(tr('Took'), `${seconds.toFixed(2)} s`), fact(tr('Run by'), mode),
      worst && [
        fact(tr('Most CPU'), `${worst.cpu_seconds.toFixed(3)} s`),
        fact(tr('Most memory'), `${(worst.memory_kb / 1024).toFixed(1)} MB`),
      ]);
}

function verdictInWords({verdict, boards, failed, summary}) {
  if (verdict !== 'AC') return VERDICTS.get(verdict);
  const accepted = summary ? summary[0].toUpperCase() + summary.slice(1) :
                             tr('Accepted on {boards:# board|# boards}', {boards});
  return failed ? tr('{accepted}, but its warnings fail it under --strict', {accepted}) : accepted;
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
      [tr('Only given tests were run, and no input was generated. A mistake that they do not meet ' +
          'would go unseen, so this does not show that it is right.')] :
      [
      tr('Its answer was right on {fixed:,} fixed cases and {fuzzed:,} generated ones, and ' +
             '{fresh:,} of the runs were in a fresh process, as on a judge. That is evidence, ' +
             'not proof: a mistake that none of them meets would go unseen.',
         {fixed: boards - fuzzing.boards, fuzzed: fuzzing.boards, fresh}),
      distinct < boards && tr('Some inputs may repeat: {distinct:,} are known to be different.', {distinct})];
  return card('basis', tr('What this rests on'), html('p', {}, words.filter(Boolean).join(' ')));
}

function answersCard({expected, actual, cause, stderr, flaky}) {
  return card(
      'answers', tr('Answers'), answerPair(expected, actual),
      cause && sentence(cause, {class: 'cause'}),
      flaky && sentence(tr('It fails on this input only some of the time.'), {class: 'cause'}),
      stderr && titledBlock('stderr', tr('Standard error'), spaced(stderr)));
}

function reproduceCard({counterexample: {board, origin, generator, saved_as: file}, reproduce}) {
  const remark = (words) => sentence(words, {class: 'remark'});
  return card(
      'reproduce', tr('Reproduce it'), copyableBlock(tr('Input'), board),
      reproduce && copyableBlock(tr('Command'), reproduce),
      origin && remark(tr('Found through the case {origin}', {origin})),
      generator && remark(tr('Found through `{generator}`', {generator})),
      file && remark(tr('Saved as {file}', {file})));
}

function remarksCard(title, remarks) {
  const item = ({kind, message, board}) => html(
      'li', {}, kind && html('h3', {}, kind), textBlock(message),
      board && copyableBlock(tr('On this input'), board));
  return remarks.length > 0 && card('warnings', title, html('ul', {}, remarks.map(item)));
}

function playerFor({board, replay, own_replay: ownReplay}, variant) {
  const sequences = [
    ownReplay && {...ownReplay, title: tr('Its own tilts')},
    {letters: '', caption: '', ...replay, title: tr('The reference')},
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
  const title = counterexample.minimal ? tr('Counterexample, shrunk') : tr('Counterexample');
  return html(
      'div', {class: 'failure'},
      html('div', {class: 'stack why'}, diagnosisCard(result), answersCard(counterexample)),
      card('replay', title, shown), reproduceCard(result));
}

/** The sections of the view, and its player if it has one. */
function resultView(result, {variant, reference}) {
  const {counterexample, comparison, message, notes} = result;
  const hasBoards = variant !== 'problem';
  const player = counterexample && hasBoards && !reference &&
      playerFor(counterexample, result.variant || variant);
  const repeatsCause = counterexample && message === counterexample.cause;
  const speaker = result.verdict === 'CE' ? tr('The compiler says') : tr('Message');
  const sections = [
    heading(result, hasBoards),
    scoreCard(result),
    counterexample ? failure(result, player ? player.element : stillOf(counterexample, hasBoards)) :
                     diagnosisCard(result),
    suspectsCard(result),
    partingCard(result),
    result.other_mistakes.map(otherMistakeCard),
    message && !repeatsCause && card('message', speaker, textBlock(spaced(message))),
    remarksCard(tr('Warnings'), result.warnings),
    remarksCard(tr('Near a limit'), result.near_limits.map((near) => ({...near, kind: ''}))),
    comparison &&
        remarksCard(
            tr('Against the reference'), [{...comparison.worst, message: comparison.message}]),
    basisCard(result),
    result.coverage && result.coverage.boards > 0 && coverageCard(result.coverage),
    notes.length > 0 && card('notes', tr('Notes'), notes.map((note) => sentence(note))),
    leftOutCard(result.left_out),
    codeCard(result),
  ];
  return {sections, player};
}
