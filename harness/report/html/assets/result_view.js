// One solution: its verdict, the diagnosis, the board it fails on, its warnings and its coverage.
/* global Player, VERDICTS, answerPair, card, copyableBlock, counted, coverageCard, diagnosisCard,
   html, otherMistakeCard, partingCard, picture, sentence, shortened, suspectsCard, textBlock,
   titledBlock, verdictBadge */
/* exported resultView */

function facts({language, boards, seconds, mode, worst}, noun) {
  const fact = (name, value) =>
      value && html('div', {}, html('dt', {}, name), html('dd', {}, value));
  return html(
      'dl', {class: 'facts'}, fact('Language', language),
      boards > 0 && fact(noun === 'board' ? 'Boards run' : 'Inputs run', boards.toLocaleString('en')),
      fact('Took', `${seconds.toFixed(2)} s`), fact('Run by', mode), worst && [
        fact('Most CPU', `${worst.cpu_seconds.toFixed(3)} s`),
        fact('Most memory', `${(worst.memory_kb / 1024).toFixed(1)} MB`),
      ]);
}

function heading(result, noun) {
  const basis = result.verdict === 'AC' && ` on ${counted(result.boards, noun)}`;
  const strict = basis && result.failed && ', but its warnings fail it under --strict';
  const words = [verdictBadge(result.verdict), VERDICTS.get(result.verdict), basis, strict];
  const name = html('h1', {tabindex: -1}, shortened(result.name, 240));
  const title = html('div', {}, name, html('p', {class: 'verdict'}, words));
  return html(
      'section', {class: 'card heading', 'data-verdict': result.verdict}, title, facts(result, noun));
}

function answersCard({expected, actual, cause, stderr, flaky}) {
  return card(
      'answers', 'Answers', answerPair(expected, actual),
      cause && sentence(cause, {class: 'cause'}),
      flaky && sentence('It fails on this input only some of the time.', {class: 'cause'}),
      stderr && titledBlock('stderr', 'Standard error', stderr));
}

function reproduceCard({counterexample: {board, origin, generator, saved_as: savedAs}, reproduce}) {
  return card(
      'reproduce', 'Reproduce it', copyableBlock('Input', board),
      reproduce && copyableBlock('Command', reproduce),
      origin && sentence(`Found through the case ${origin}`, {class: 'remark'}),
      generator && sentence(`Found through \`${generator}\``, {class: 'remark'}),
      savedAs && sentence(`Saved as ${savedAs}`, {class: 'remark'}));
}

function warningsCard(warnings) {
  const item = ({kind, message, board}) => html(
      'li', {}, html('h3', {}, kind), textBlock(message),
      board && copyableBlock('On this input', board));
  return warnings.length > 0 && card('warnings', 'Warnings', html('ul', {}, warnings.map(item)));
}

function nearLimitsCard(nearLimits) {
  const item = ({message, board}) =>
      html('li', {}, textBlock(message), copyableBlock('On this input', board));
  return nearLimits.length > 0 &&
      card('warnings', 'Near a limit', html('ul', {}, nearLimits.map(item)));
}

function comparisonCard({comparison}) {
  return comparison &&
      card('warnings', 'Against the reference', sentence(comparison.message),
           copyableBlock('Input', comparison.worst.board));
}

function playerFor({board, replay, own_replay: ownReplay}) {
  const sequences = [
    ownReplay && {...ownReplay, title: 'Its own tilts'},
    {letters: '', caption: '', ...replay, title: 'The reference'},
  ];
  return new Player(board, sequences.filter(Boolean));
}

/** Under other rules than ours, a board is only drawn. */
function stillOf({board}, noun) {
  return noun === 'board' ? picture(board.trim().split('\n').slice(1)) : textBlock(board);
}

function failure(result, shown) {
  const {counterexample} = result;
  return html(
      'div', {class: 'failure'},
      html('div', {class: 'stack why'}, diagnosisCard(result), answersCard(counterexample)),
      card(
          'replay', counterexample.minimal ? 'Counterexample, shrunk' : 'Counterexample',
          shown),
      reproduceCard(result));
}

/** The sections of the view, and its player if it has a board. */
function resultView(reported, {variant, reference}) {
  const noun = variant === 'problem' ? 'input' : 'board';
  const result = {diagnosis: [], other_mistakes: [], warnings: [], near_limits: [], ...reported};
  const {counterexample} = result;
  const player = counterexample && !reference && playerFor(counterexample);
  const repeatsCause = counterexample && result.message === counterexample.cause;
  const speaker = result.verdict === 'CE' ? 'The compiler says' : 'Message';
  const sections = [
    heading(result, noun),
    counterexample ? failure(result, player ? player.element : stillOf(counterexample, noun)) :
                     diagnosisCard(result),
    suspectsCard(result),
    partingCard(result),
    result.other_mistakes.map(otherMistakeCard),
    result.message && !repeatsCause && card('message', speaker, textBlock(result.message)),
    warningsCard(result.warnings),
    nearLimitsCard(result.near_limits),
    comparisonCard(result),
    result.coverage && result.coverage.boards > 0 && coverageCard(result.coverage),
  ];
  return {sections, player};
}
