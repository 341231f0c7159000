// What `grade` adds: how a student's score comes about, and what a teacher must see of the class.
/* global VERDICTS, bar, card, html, linkTo, say, sentence, shortened, titledBlock */
/* exported scoreCard, leftOutCard, outcomesCard, identicalCard, identicalSets, attentionCard */

const MOST_OUTCOMES_UNFOLDED = 8;

const aside = (words) => html('p', {class: 'remark'}, words);

/** Such as "20 × 9/12 × 4/4 = 15". */
function workingOf({most, points, shares}) {
  const exact = shares.reduce((product, {passed, all}) => product * passed / all, most);
  const sum = [most, ...shares.map(({passed, all}) => `${passed}/${all}`)].join(' × ');
  if (exact - points < 1e-6) return `${sum} = ${points}`;
  return say('page.rounded-down', {sum, exact: (Math.floor(exact * 100) / 100).toFixed(2), points});
}

function lostOn({input, expected, actual, verdict}) {
  return html(
      'div', {class: 'lost'}, titledBlock('input', say('page.lost-on'), input),
      titledBlock('wanted', say('page.right-answer'), expected),
      verdict === 'WA' ? titledBlock('got', say('page.your-answer'), actual) :
                         titledBlock('got', say('page.your-program'), VERDICTS.get(verdict)));
}

function groupItem(group) {
  const {name, points, most, passed, cases, shares = [], remarks = [], lost_on: lost} = group;
  const share = ({of, passed, all}) => html('li', {}, `${of}: ${passed}/${all}`);
  const working = points < most && shares.length > 0 &&
      [html('ul', {class: 'shares'}, shares.map(share)),
       html('p', {class: 'working'}, workingOf(group))];
  return html(
      'li', {class: points < most ? 'partial' : ''},
      html('div', {class: 'line'},
           html('span', {}, html('b', {}, name), ' ',
                html('span', {class: 'remark'}, say('page.cases-passed', {passed, cases}))),
           bar(most > 0 ? points / most : passed / cases),
           html('span', {class: 'figure'}, `${points} / ${most}`)),
      (points < most || lost) &&
          html('div', {class: 'account'}, html('div', {}, working, remarks.map(aside)),
               lost && lostOn(lost)));
}

function totalLine({score, groups, withheld, verdict}) {
  const sum = groups.map(({points}) => points).join(' + ') + (withheld ? ` − ${withheld}` : '');
  return [
    withheld > 0 &&
        html('p', {}, verdict === 'AC' ? say('page.withheld-strict') : say('page.withheld')),
    (groups.length > 1 || withheld > 0) &&
        html('p', {class: 'working sum'}, say('page.score-sum', {sum, score})),
  ];
}

function scoreCard(result) {
  const {score, groups, attempts, verdict, identical_to: identical = []} = result;
  if (score === undefined) return false;
  if (score === null) return card('score', say('page.score'), html('p', {}, say('page.no-score')));
  return card(
      'score', say('page.score'), html('p', {class: 'total'}, `${score} / 100`),
      attempts > 0 && verdict !== 'CE' &&
          [html('ul', {class: 'points'}, groups.map(groupItem)), totalLine(result)],
      attempts > 1 && aside(say('page.attempt-counts', {attempts})),
      identical.length > 0 && html('p', {}, say('page.same-code', {names: identical.join(', ')})));
}

function leftOutCard(files = []) {
  const item = ({name, reason}) => html('li', {}, html('b', {}, shortened(name)), `: ${reason}`);
  return files.length > 0 &&
      card('left-out', say('page.files-left-out'), html('ul', {}, files.map(item)));
}

const linkList = (results) => html('p', {class: 'names'}, results.map(linkTo));

/** The one heading under which a student is counted. Named mistakes have `rank` 0. */
function outcomeOf(result) {
  const {score, mistake, verdict, failed, attempts} = result;
  if (score === null) return {rank: 2, title: say('page.not-scored')};
  if (mistake) {
    return {rank: 0, id: mistake, title: result.mistake_title || mistake, words: result.diagnosis[0]};
  }
  if (attempts === 0) return {rank: 2, title: say('page.nothing-to-judge')};
  if (verdict === 'AC' && failed) return {rank: 1, title: say('page.strict-warnings')};
  if (verdict === 'AC') return {rank: 3, title: VERDICTS.get(verdict)};
  return {rank: 1, title: verdict === 'WA' ? say('page.no-known-mistake') : VERDICTS.get(verdict)};
}

function outcomesOf(results) {
  const outcomes = new Map();
  for (const result of results) {
    const outcome = outcomeOf(result);
    const key = outcome.id || outcome.title;
    if (!outcomes.has(key)) outcomes.set(key, {...outcome, members: []});
    outcomes.get(key).members.push(result);
  }
  return [...outcomes.values()].sort(
      (one, other) => one.rank - other.rank || other.members.length - one.members.length);
}

/** A bar with its count, which opens to show `children`. */
function foldedBar(title, count, most, verdict, ...children) {
  const line = html(
      'span', {class: 'line'}, html('span', {}, title), bar(count / most),
      html('span', {class: 'figure'}, `${count}`));
  return html(
      'li', {'data-verdict': verdict}, html('details', {}, html('summary', {}, line), children));
}

function outcomeItem({id, title, words, members, rank}, most, results) {
  const hasItToo = (result) => id && !members.includes(result) &&
      result.other_mistakes.some((other) => other.mistake === id);
  const others = results.filter(hasItToo);
  return foldedBar(
      title, members.length, most, ['WA', 'RE', 'ERROR', 'AC'][rank],
      words && sentence(words, {class: 'remark'}), linkList(members),
      others.length > 0 && [aside(say('page.also-made-by')), linkList(others)]);
}

/** The rarer mistakes share one row, which has no bar, as it is no one mistake. */
function outcomeItems(outcomes, results) {
  const most = Math.max(...outcomes.map(({members}) => members.length));
  const items = outcomes.map((outcome) => outcomeItem(outcome, most, results));
  const rarer = outcomes.filter(({rank}) => rank === 0).slice(MOST_OUTCOMES_UNFOLDED);
  if (rarer.length < 2) return items;
  const students = rarer.reduce((sum, {members}) => sum + members.length, 0);
  const folded = html('ul', {}, items.splice(MOST_OUTCOMES_UNFOLDED, rarer.length));
  const title = say('page.further-mistakes', {mistakes: rarer.length});
  items.splice(MOST_OUTCOMES_UNFOLDED, 0, foldedBar(title, students, Infinity, 'WA', folded));
  return items;
}

function commonestOf(outcomes, all) {
  const top = outcomes.filter(
      ({rank, members}) => rank === 0 && members.length === outcomes[0].members.length);
  if (top.length === 0) return false;
  const count = top[0].members.length;
  const words = count === 1 && top.length > 1 ? say('page.no-shared-mistake') :
      top.length > 1 ? say('page.commonest-tied', {mistakes: top.length, count}) :
                       say('page.commonest', {mistake: top[0].title, count, all});
  return html('p', {class: 'answer'}, words);
}

/** Every student once, the commonest mistake first. */
function outcomesCard(results) {
  const outcomes = outcomesOf(results);
  const total = html(
      'p', {class: 'line sum'}, html('span', {}, say('page.whole-class')), html('span'),
      html('span', {class: 'figure'}, `${results.length}`));
  return card(
      'outcomes', say('page.students-by-mistake'), commonestOf(outcomes, results.length),
      html('ul', {}, outcomeItems(outcomes, results)), total,
      aside(say('page.counted-once')));
}

/** The largest first. */
function identicalSets(results) {
  const sets = new Map();
  for (const result of results.filter(({identical_to: others = []}) => others.length > 0)) {
    const key = [result.student, ...result.identical_to].sort()[0];
    sets.set(key, [...sets.get(key) || [], result]);
  }
  return [...sets.values()].sort((one, other) => other.length - one.length);
}

function identicalCard(sets) {
  const member = (result) =>
      html('li', {}, linkTo(result), ' ', html('span', {class: 'remark'}, shortened(result.name)));
  const item = (members, index) => html(
      'li', {}, html('h3', {}, say('page.identical-set', {set: index + 1, students: members.length})),
      html('ul', {}, members.map(member)));
  return card(
      'identical', say('page.identical-code'),
      aside(sets.length > 0 ? say('page.identical-remark') : say('page.none-identical')),
      html('ul', {class: 'sets'}, sets.map(item)));
}

/** What must be settled by hand before the scores are used. */
function attentionCard({results, roster: {absent = [], strangers = [], doubtful = []} = {}}) {
  const named = (name) => {
    const result = results.find(({student}) => student === name);
    return result ? linkTo(result) : html('span', {}, shortened(name));
  };
  const remarks = (pairs) => html(
      'ul', {}, pairs.map(([name, words]) => html('li', {}, named(name), `: ${shortened(words, 400)}`)));
  const part = (title, items, view) =>
      items.length > 0 && [html('h3', {}, `${title} (${items.length})`), view(items)];
  const names = (list) => html('p', {class: 'names'}, list.map(named));
  const unscored = results.filter(({score}) => score === null);
  const noted = results.flatMap(
      ({student, student_notes: notes = []}) => notes.map((note) => [student, note]));
  const parts = [
    part(say('page.not-scored'), unscored.map(({student, message}) => [student, message]), remarks),
    part(say('page.doubtful'), doubtful.map(({student, reason}) => [student, reason]), remarks),
    part(say('page.strangers'), strangers, names),
    part(say('page.absent'), absent, names),
    part(say('page.whose-files'), noted, remarks),
  ].filter(Boolean);
  return parts.length > 0 && card('attention', say('page.needs-a-look'), parts);
}
