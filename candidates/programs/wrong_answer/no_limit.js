// Wrong: never stops at ten tilts.
const lines = [];
const reader = require('readline').createInterface({input: process.stdin});

function shift(text, marble, offset) {
  const chars = [...text];
  let at = chars.indexOf(marble);
  if (at < 0) return text;
  chars[at] = '.';
  while (chars[at + offset] === '.') at += offset;
  if (chars[at + offset] !== 'O') chars[at] = marble;
  return chars.join('');
}

reader.on('line', (line) => lines.push(line.trim()));
reader.on('close', () => {
  const stride = lines[1].length;
  const moves = new Map([[lines.slice(1).join(''), 0]]);
  for (const [text, count] of moves) {
    for (const offset of [-stride, stride, -1, 1]) {
      const after = [...'BRB'].reduce((now, marble) => shift(now, marble, offset), text);
      if (!after.includes('B') || moves.has(after)) continue;
      if (!after.includes('R')) {
        console.log(`${count + 1}`);
        process.exit(0);
      }
      moves.set(after, count + 1);
    }
  }
  console.log('-1');
});
