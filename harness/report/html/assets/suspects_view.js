// The lines at fault, each within the code around it.
/* global card, html, sentence */
/* exported suspectsCard */

function listing({line, context}) {
  const row = (code, index) => {
    const number = context.first_line + index;
    const parts = [html('span', {class: 'number'}, String(number)), code.replace(/\t/g, '    ')];
    return html(number === line ? 'mark' : 'span', {class: 'row'}, parts);
  };
  return html('pre', {class: 'listing'}, context.lines.map(row));
}

function suspectsCard({suspects = []}) {
  const item = (suspect) =>
      html('li', {}, html('h3', {}, `Line ${suspect.line} (${suspect.certainty})`),
           listing(suspect), sentence(suspect.reason));
  return suspects.length > 0 && card('suspects', 'Where to look', html('ul', {}, suspects.map(item)));
}
