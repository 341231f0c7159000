// The diagnosis: what is wrong, the tilt in which it goes wrong, and the further mistakes.
/* global answerPair, card, copyableBlock, html, picture, say, sentence */
/* exported diagnosisCard, partingCard, otherMistakeCard */

/** `diagnosis` ends with the sentences of `evidence`. */
function diagnosisCard({mistake_title: mistake, diagnosis, evidence = []}) {
  const findings = diagnosis.slice(0, diagnosis.length - evidence.length);
  return (mistake || diagnosis.length > 0) &&
      card('diagnosis', say('page.diagnosis'), mistake && sentence(mistake, {class: 'mistake'}),
           findings.map((text) => sentence(text)),
           evidence.length > 0 &&
               html('details', {}, html('summary', {}, say('page.what-this-rests-on')),
                    sentence(evidence.join(' '), {class: 'evidence remark'})));
}

function partingCard({parting}) {
  const figure = ({title, rows, event}) =>
      html('figure', {}, html('h3', {}, title), picture(rows), html('figcaption', {}, event));
  return parting &&
      card('parting', say('page.where-it-goes-wrong'), sentence(parting.caption),
           html('div', {class: 'pictures'}, parting.frames.map(figure)));
}

function otherMistakeCard({title: mistake, diagnosis, board, expected, actual}) {
  const words = html(
      'div', {class: 'stack'}, mistake && sentence(mistake, {class: 'mistake'}),
      sentence(diagnosis), answerPair(expected, actual));
  const rows = board.trim().split('\n').slice(1);
  return card(
      'other', say('page.another-mistake'),
      html('div', {class: 'beside'}, picture(rows), words,
           copyableBlock(say('page.input'), board)));
}
