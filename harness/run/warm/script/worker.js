// worker.js SOLUTION: runs a JavaScript solution in a fresh function scope for each input.
//
// It speaks the protocol of ../protocol.h. A run is over when the event loop has nothing left to
// do, which is when a fresh process would exit.
'use strict';

const { Console } = require('console');
const fs = require('fs');
const { createRequire } = require('module');
const path = require('path');
const { Readable, Writable } = require('stream');
const { format } = require('util');
const vm = require('vm');

const [INPUT_FILE, OUTPUT_FILE, ERROR_SINK] = [0, 1, 2];
const [REQUEST_FILE, REPLY_FILE, WAKE_PIPE, IDLE_PIPE] = [3, 4, 5, 6];
const [FINISHED, CRASHED, OUTPUT_LIMIT] = [0, 1, 2];
const WORD = 4;
const REQUEST_HEADER_WORDS = 6;
const REPLY_HEADER_WORDS = 3;

const real = { ...fs, setImmediate, now: process.hrtime.bigint };
const solutionPath = path.resolve(process.argv[2]);
const takesArgument = process.argv.length > 3;
const source = real.readFileSync(solutionPath, 'utf8');

/** Thrown to unwind the solution once its outcome is settled. */
const UNWIND = Symbol('exit');

/** The run in progress. */
let run = null;

class Run {
  constructor(input, outputLimit) {
    this.input = input;
    this.inputPosition = 0;
    this.output = [];
    this.outputRoom = outputLimit;
    this.status = null;
    this.exiting = false;
    this.streams = {};
    this.timers = [];
    this.listeners = [];
  }

  read(most = Infinity) {
    const bytes = this.input.subarray(this.inputPosition, this.inputPosition + most);
    this.inputPosition += bytes.length;
    return bytes;
  }

  print(data) {
    const bytes = Buffer.from(data);
    if (this.status !== null) return bytes.length;
    this.outputRoom -= bytes.length;
    if (this.outputRoom < 0) {
      this.settle(OUTPUT_LIMIT);
      throw UNWIND;
    }
    this.output.push(bytes);
    return bytes.length;
  }

  /** The first outcome stands: a fresh process would not have lived to see another. */
  settle(status) {
    this.status ??= status;
    this.timers.splice(0).forEach(clearTimeout);
  }

  exit() {
    if (this.status === null && !this.exiting) {
      this.exiting = true;
      process.emit('exit', process.exitCode ?? 0);
    }
    this.settle((process.exitCode & 0xff) === 0 ? FINISHED : CRASHED);
  }
}

/** As with a real file, the data and its end arrive in later turns of the event loop. */
function inputStream() {
  const stream = new Readable({
    read() {
      real.setImmediate(() => {
        if (run.status !== null) return;
        const bytes = run.read();
        stream.push(bytes.length > 0 ? bytes : null);
      });
    },
  });
  return Object.assign(stream, { fd: INPUT_FILE });
}

function outputStream(fd) {
  const write = (bytes, encoding, done) => {
    if (fd === OUTPUT_FILE) run.print(bytes);
    done();
  };
  return Object.assign(new Writable({ write }), { fd });
}

function interceptProcess() {
  const makers = {
    stdin: inputStream,
    stdout: () => outputStream(OUTPUT_FILE),
    stderr: () => outputStream(ERROR_SINK),
  };
  for (const [name, make] of Object.entries(makers)) {
    Object.defineProperty(process, name, { get: () => (run.streams[name] ??= make()) });
  }
  process.argv.splice(1, 1);
  process.exit = (code) => {
    if (code !== undefined) process.exitCode = code;
    run.exit();
    throw UNWIND;
  };
  for (const name of ['setTimeout', 'setInterval']) {
    const start = globalThis[name];
    globalThis[name] = new Proxy(start, {
      apply(target, self, given) {
        run.timers.push(start(...given));
        return run.timers[run.timers.length - 1];
      },
    });
  }
}

function interceptConsole() {
  const sink = { write: (text) => run.print(text) };
  const quiet = { write() {} };
  globalThis.console = new Console({ stdout: sink, stderr: quiet, ignoreErrors: false });
  console.Console = Console;
  console.log = log;
}

function log(...values) {
  run.print(`${format(...values)}\n`);
}

function interceptFiles() {
  const isOutput = (file) => file === OUTPUT_FILE || file === '/dev/stdout';
  fs.readFileSync = (file, options) => {
    if (file !== INPUT_FILE && file !== '/dev/stdin') return real.readFileSync(file, options);
    // Opening the path starts from the beginning again, and the descriptor does not.
    const bytes = file === INPUT_FILE ? run.read() : run.input;
    const encoding = typeof options === 'string' ? options : options?.encoding;
    return encoding ? bytes.toString(encoding) : bytes;
  };
  fs.readSync = (fd, buffer, ...rest) => {
    const [offset = 0, length = buffer.byteLength - offset, position] = rest;
    const inOrder = fd === INPUT_FILE && typeof offset === 'number' && (position ?? -1) === -1;
    return inOrder ? run.read(length).copy(buffer, offset) : real.readSync(fd, buffer, ...rest);
  };
  for (const name of ['writeSync', 'writeFileSync']) {
    fs[name] = (file, data, ...rest) =>
      isOutput(file) && rest.length === 0 ? run.print(data) : real[name](file, data, ...rest);
  }
}

/**
 * The values of `object` that the solution could replace. Comparing them all would cost as much as
 * a board, so only those that it names are watched, unless it makes up names as it runs.
 */
function replaceableValues(object) {
  const names = new Set(source.match(/[\w$]+/g));
  const anyName = /\b(globalThis|global|eval|Function|Reflect)\b|prototype\s*\[/.test(source);
  const values = new Map();
  for (const [key, { get, set }] of Object.entries(Object.getOwnPropertyDescriptors(object))) {
    const isWatched = names.has(key) ? !get || (set && object === globalThis) : anyName && !get;
    if (isWatched) values.set(key, object[key]);
  }
  return values;
}

/** Returns a function that undoes what was since done to an object that outlives a run. */
function watch(object) {
  const keysOf = /defineProp/.test(source) ? Reflect.ownKeys : Object.keys;
  const values = [...replaceableValues(object)];
  const known = new Set(keysOf(object));
  const { is } = Object;
  return () => {
    for (const [key, value] of values) if (!is(object[key], value)) object[key] = value;
    const keys = keysOf(object);
    if (keys.length === known.size) return;
    for (const key of keys) if (!known.has(key)) delete object[key];
  };
}

function watchSharedObjects() {
  const types = [Object, Array, String, Number, Function, Map, Set];
  const shared = [globalThis, process, fs, Math, ...types, ...types.map((type) => type.prototype)];
  const named = Object.entries({ console, env: process.env, JSON, Date, RegExp, Promise, Buffer });
  for (const [name, object] of named) if (source.includes(name)) shared.push(object);
  const undoers = shared.map(watch);
  return () => {
    for (const undo of undoers) undo();
  };
}

/** Returns a function that runs the solution as Node runs a main module. */
function compileSolution() {
  const parameters = ['exports', 'require', 'module', '__filename', '__dirname'];
  const body = vm.compileFunction(source, parameters, { filename: solutionPath });
  const load = createRequire(solutionPath);
  const folder = path.dirname(solutionPath);
  return () => {
    // The solution's other files hold its state, and so are loaded anew.
    for (const file of Object.keys(load.cache)) {
      if (file.startsWith(`${folder}/`)) delete load.cache[file];
    }
    const main = (load.main = { id: '.', filename: solutionPath, exports: {} });
    guarded(() => body.call(main.exports, main.exports, load, main, solutionPath, folder));
  };
}

function guarded(action) {
  try {
    action();
  } catch {
    run.settle(CRASHED);
  }
}

function waitForRequest() {
  const word = Buffer.alloc(WORD);
  word.writeUInt32LE(process.pid);
  real.writeSync(IDLE_PIPE, word);
  if (real.readSync(WAKE_PIPE, word, 0, WORD, null) !== WORD) process.abort();
  const request = Buffer.allocUnsafe(word.readUInt32LE());
  real.readSync(REQUEST_FILE, request, 0, request.length, 0);
  return request;
}

/** Returns the number of bytes stored. */
function storeReply(serial, position) {
  const reply = Buffer.concat([Buffer.allocUnsafe(REPLY_HEADER_WORDS * WORD), ...run.output]);
  const header = [serial >>> 0, run.status, reply.length - REPLY_HEADER_WORDS * WORD];
  header.forEach((word, index) => reply.writeUInt32LE(word, index * WORD));
  return real.writeSync(REPLY_FILE, reply, 0, reply.length, position);
}

/** Yields whenever `run` is ready to start, and expects to be resumed when it is settled. */
function* runBatch(request) {
  const [first, count, microseconds, replyRoom, outputLimit, noteSize] = Array.from(
    { length: REQUEST_HEADER_WORDS },
    (unused, index) => request.readUInt32LE(index * WORD),
  );
  const deadline = real.now() + BigInt(microseconds * 1000);
  let end = REQUEST_HEADER_WORDS * WORD + noteSize;
  const note = request.toString('utf8', end - noteSize, end - 1);
  let used = 0;
  for (let serial = first; serial < first + count; serial++) {
    const start = end + WORD;
    end = start + request.readUInt32LE(end);
    run = new Run(request.subarray(start, end), outputLimit);
    if (takesArgument) process.argv[2] = request.toString('utf8', start, end);
    if (note !== '') process.env.TILTJUDGE_NOTE = note;
    // For solutions that open the input under a name of their own.
    real.writeSync(INPUT_FILE, request, start, end - start, 0);
    real.ftruncateSync(INPUT_FILE, end - start);
    yield;
    used += storeReply(serial, used);
    if (run.status !== FINISHED || used > replyRoom || real.now() > deadline) return;
  }
}

function* serve() {
  const startSolution = compileSolution();
  const cleanSharedObjects = watchSharedObjects();
  for (;;) {
    for (const batch = runBatch(waitForRequest()); !batch.next().done; ) {
      real.setImmediate(startSolution);
      yield;
      guarded(() => run.exit());
      for (const [event, listener] of run.listeners) process.off(event, listener);
      if (process.exitCode !== undefined) process.exitCode = undefined;
      cleanSharedObjects();
    }
  }
}

interceptProcess();
interceptConsole();
interceptFiles();
const steps = serve();
process.on('beforeExit', () => steps.next());
process.on('uncaughtException', () => run.settle(CRASHED));
process.on('newListener', (event, listener) => run.listeners.push([event, listener]));
