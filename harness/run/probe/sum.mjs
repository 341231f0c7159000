// Adds two numbers, to show that JavaScript modules work.
import {readFileSync} from 'node:fs';

const [first, second] = readFileSync(0, 'utf8').split(' ').map(Number);
console.log(first + second);
