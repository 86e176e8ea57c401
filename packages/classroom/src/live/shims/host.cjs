// Loaded ahead of a JavaScript program, to hand its draws and its input to the referee. See ../host.ts.
'use strict';
const crypto = process.getBuiltinModule('crypto');
const fs = process.getBuiltinModule('fs');
const { Readable } = process.getBuiltinModule('stream');
const timers = process.getBuiltinModule('timers/promises');

const FRAMES = 6;
const WIDEST = 2 ** 31 - 1;
/** Timers keep their order, and take next to no time. */
const SPEED = 10_000;
const { readSync, writeSync } = fs;

/** @type {(event: string, hasSite: boolean) => string} */
function request(event, hasSite) {
  const frames = hasSite ? (new Error().stack ?? '').split('\n').slice(1) : [];
  const site = frames.filter((frame) => !frame.includes(__filename) && !frame.includes('node:'));
  writeSync(1, `\0lab\t${event}\t${site.slice(0, FRAMES).join('')}\n`);
  const reply = Buffer.alloc(200);
  const length = readSync(0, reply);
  if (length < 2) process.exit(0);
  return reply.toString('utf8', 1, length);
}

/** @type {(bound: number) => number} */
const draw = (bound) => Number(request(`draw\t${Math.min(bound, WIDEST)}`, true));

Math.random = () => draw(WIDEST) / WIDEST;
Object.assign(crypto, {
  /** @type {(first: number, bound?: number) => number} */
  randomInt: (first, bound) => (bound === undefined ? draw(first) : first + draw(bound - first)),
});

for (const name of /** @type {const} */ (['setTimeout', 'setInterval'])) {
  const slow = globalThis[name];
  /** @type {(call: () => void, time?: number, ...rest: []) => unknown} */
  const fast = (call, time = 0, ...rest) => slow(call, time / SPEED, ...rest);
  Object.assign(globalThis, { [name]: Object.assign(fast, slow) });
}
Object.assign(timers, {
  /** @type {(time: number, value: unknown) => Promise<unknown>} */
  setTimeout: (_, value) => timers.setImmediate(value),
});
Atomics.wait = () => 'timed-out';

let typed = Buffer.alloc(0);
Object.assign(fs, {
  /** @type {(file: number, buffer: Buffer, from?: number | null, most?: number) => number} */
  readSync(file, buffer, from, most, ...rest) {
    if (file !== 0) return Number(Reflect.apply(readSync, fs, [file, buffer, from, most, ...rest]));
    if (typed.length === 0) typed = Buffer.from(request('ask', true));
    const length = typed.copy(buffer, typeof from === 'number' ? from : 0, 0, most ?? typed.length);
    typed = typed.subarray(length);
    return length;
  },
});

// A terminal shows both streams. Node itself tells of a crash, on the real one.
Object.defineProperty(process, 'stderr', { value: process.stdout });

// A program waits for a line when it listens for one, and has nothing else left to do.
const keyboard = Object.assign(new Readable({ read: () => undefined }), { fd: 0 });
Object.defineProperty(process, 'stdin', { value: keyboard });
process.on('beforeExit', () => {
  const isHeard = keyboard.readableFlowing === true || keyboard.listenerCount('readable') > 0;
  if (isHeard && !keyboard.destroyed) setImmediate(() => keyboard.push(request('ask', false)));
});

process.getBuiltinModule('module').syncBuiltinESMExports();
