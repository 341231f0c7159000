// Adds two numbers, to show that JavaScript works.
const [first, second] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ').map(Number);
console.log(first + second);
