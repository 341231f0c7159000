// The page's templates by id, in the language of the report.
/* exported say, LANGUAGE */

const WORDS = new Map(Object.entries(JSON.parse(document.getElementById('words').textContent)));
const LANGUAGE = document.documentElement.lang;

/** `{name}` is a value, `{n:,}` a number, and `{n:# board|# boards}` one with its noun. */
function say(id, values = {}) {
  return WORDS.get(id).replace(/\{(\w+):?([^}]*)\}/g, (field, name, form) => {
    if (form === '') return values[name];
    const number = values[name].toLocaleString('en');
    return form === ',' ? number : form.split('|')[values[name] === 1 ? 0 : 1].replace('#', number);
  });
}
