const fs = require('fs');

const input = fs.readFileSync(0, 'utf8').trim().split('\n');
const [N, M] = input[0].split(' ').map(Number);
const board = input.slice(1).map((line) => line.trim().split(''));
const dx = [1, -1, 0, 0];
const dy = [0, 0, 1, -1];

class Queue {
  constructor() {
    this.front = null;
    this.rear = null;
    this.size = 0;
  }

  push(value) {
    const node = { value, next: null };
    if (this.size === 0) {
      this.front = node;
    } else {
      this.rear.next = node;
    }
    this.rear = node;
    this.size++;
  }

  pop() {
    const node = this.front;
    this.front = node.next;
    this.size--;
    return node.value;
  }
}

function locate(target) {
  for (let y = 0; y < N; y++) {
    for (let x = 0; x < M; x++) {
      if (board[y][x] === target) {
        return { x, y };
      }
    }
  }
  return null;
}

function move(ball, dir) {
  let x = ball.x;
  let y = ball.y;
  while (board[y][x] !== 'O' && board[y + dy[dir]][x + dx[dir]] !== '#') {
    x += dx[dir];
    y += dy[dir];
  }
  return { x, y };
}

function distance(a, b) {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

function inHole(ball) {
  return board[ball.y][ball.x] === 'O';
}

function makeKey(red, blue) {
  return [red.x, red.y, blue.x, blue.y].join(',');
}

function solution() {
  const startRed = locate('R');
  const startBlue = locate('B');
  const visited = new Set();
  const queue = new Queue();
  queue.push([startRed, startBlue, 1]);
  visited.add(makeKey(startRed, startBlue));

  while (queue.size > 0) {
    const [red, blue, count] = queue.pop();
    if (count > 10) {
      return -1;
    }
    for (let dir = 0; dir < 4; dir++) {
      const nextRed = move(red, dir);
      const nextBlue = move(blue, dir);
      if (inHole(nextBlue)) {
        continue;
      }
      if (inHole(nextRed)) {
        return count;
      }
      if (nextRed.x === nextBlue.x && nextRed.y === nextBlue.y) {
        const redDist = distance(red, nextRed);
        const blueDist = distance(blue, nextBlue);
        if (redDist > blueDist) {
          nextRed.x -= dx[dir];
          nextRed.y -= dy[dir];
        } else {
          nextBlue.x -= dx[dir];
          nextBlue.y -= dy[dir];
        }
      }
      const key = makeKey(nextRed, nextBlue);
      if (visited.has(key)) {
        continue;
      }
      visited.add(key);
      queue.push([nextRed, nextBlue, count + 1]);
    }
  }
  return -1;
}

const answer = solution();
console.log(answer);
