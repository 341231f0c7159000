// Wrong: plays on without blue after it drops, instead of counting that as a loss.
const tokens = require('fs').readFileSync('/dev/stdin', 'ascii').split(/\s+/);
const GONE = 0;

class Game {
  constructor(width, squares) {
    this.squares = squares;
    this.pulls = [-1, -width, 1, width];
  }

  pull(marble, by, other) {
    let at = marble;
    while (at !== GONE && this.squares[at + by] !== '#' && at + by !== other) {
      at = this.squares[at + by] === 'O' ? GONE : at + by;
    }
    return at;
  }

  play() {
    const queue = [{red: this.squares.indexOf('R'), blue: this.squares.indexOf('B'), turns: 0}];
    const tried = {};
    while (queue.length > 0) {
      const {red, blue, turns} = queue.shift();
      if (red === GONE) return turns;
      if (turns === 10 || tried[[red, blue]]) continue;
      tried[[red, blue]] = true;
      this.pulls.forEach((by) => {
        const earlyBlue = this.pull(blue, by, red);
        const nextRed = this.pull(red, by, earlyBlue);
        queue.push({red: nextRed, blue: this.pull(earlyBlue, by, nextRed), turns: turns + 1});
      });
    }
    return -1;
  }
}

console.log('%d', new Game(Number(tokens[1]), tokens.slice(2).join('')).play());
