// What `grade` adds: a student's score, and the class by mistake and by identical code.
/* global bar, card, html, linkTo, say, sentence, shortened */
/* exported scoreCard, leftOutCard, mistakeGroupsCard, identicalCard */

function scoreCard({score, groups, attempts, identical_to: identical = []}) {
  if (score === undefined) return false;
  const row = ({name, points, most, passed, cases}) => html(
      'li', {class: points < most ? 'partial' : ''},
      html('span', {}, name, ' ',
           html('span', {class: 'remark'}, say('page.cases-passed', {passed, cases}))),
      bar(points / most), html('span', {class: 'figure'}, `${points} / ${most}`));
  const remark = (words) => html('p', {class: 'remark'}, words);
  const method = say('page.score-method');
  return card(
      'coverage score', say('page.score'), html('p', {class: 'total'}, `${score} / 100`),
      attempts > 0 &&
          [html('ul', {class: 'bars'}, groups.map(row)), groups.length > 1 && remark(method)],
      attempts > 1 && remark(say('page.attempt-counts', {attempts})),
      identical.length > 0 &&
          html('p', {}, say('page.same-code', {
                 names: identical.join(', ')
               })));
}

function leftOutCard(files = []) {
  const item = ({name, reason}) => html('li', {}, html('b', {}, shortened(name)), `: ${reason}`);
  return files.length > 0 &&
      card('left-out', say('page.files-left-out'), html('ul', {}, files.map(item)));
}

const linkList = (results) => html('p', {class: 'names'}, results.map(linkTo));

function mistakeGroupsCard(results) {
  const groups = new Map();
  const add = (mistake, words, result) => {
    if (!groups.has(mistake)) groups.set(mistake, {words, members: new Set()});
    groups.get(mistake).members.add(result);
  };
  for (const result of results.filter((each) => each.counterexample)) {
    add(result.mistake || say('page.no-known-mistake'), result.mistake && result.diagnosis[0],
        result);
    for (const other of result.other_mistakes.filter((each) => each.mistake)) {
      add(other.mistake, other.diagnosis, result);
    }
  }
  const item = ([mistake, {words, members}]) => html(
      'li', {}, html('h3', {}, `${mistake} (${members.size})`),
      words && sentence(words, {class: 'remark'}), linkList([...members]));
  const sorted = [...groups].sort((one, other) => other[1].members.size - one[1].members.size);
  return groups.size > 0 &&
      card('groups', say('page.students-by-mistake'), html('ul', {}, sorted.map(item)),
           html(
               'p', {class: 'remark'},
               say('page.several-groups')));
}

function identicalCard(results) {
  const groups = new Map();
  for (const result of results.filter((each) => each.identical_to.length > 0)) {
    const key = [result.student, ...result.identical_to].sort()[0];
    groups.set(key, [...groups.get(key) || [], result]);
  }
  const remark = say('page.identical-remark');
  return groups.size > 0 &&
      card('groups identical', say('page.identical-code'), html('p', {class: 'remark'}, remark),
           html(
               'ul', {}, [...groups.values()].map((members) => html('li', {}, linkList(members)))));
}
