import type { Cells } from './cells.ts';

/** An entry is four words of key, the search that wrote it, and its contents. */
const ENTRY = 6;
const OWNER = 4;
const CONTENTS = 5;
/** Two entries each, so 25 MB in all. */
const BUCKET_BITS = 19;

export const Bound = { lower: 1, upper: 2, exact: 3 } as const;
export type Bound = (typeof Bound)[keyof typeof Bound];

/** Stands for the opponent in a position that has one piece, and for a move that is not known. */
export const NONE = 127;

// Clearing this much memory would take longer than a quick search, so all searches share it, and
// each sees only the entries that it wrote itself.
let memory: Int32Array | undefined;
let searches = 0;

/**
 * The transposition table. A position is its two pieces and the cells that they can still reach,
 * so lines that differ only in dead cells meet. Keys are kept whole: a proof cannot rest on a hash.
 */
export class Table {
  /** What the last successful `find` found. */
  score = 0;
  depth = 0;
  bound = 0;
  move = NONE;
  private readonly memory: Int32Array;
  private readonly owner: number;

  constructor() {
    this.owner = searches = (searches % 0x3fffffff) + 1;
    if (!memory || searches === 1) memory = new Int32Array((2 * ENTRY) << BUCKET_BITS);
    this.memory = memory;
  }

  find(live: Cells, me: number, rival: number): boolean {
    const last = lastWord(live, me, rival);
    let at = bucketOf(live, last);
    if (!this.holds(at, live, last) && !this.holds((at += ENTRY), live, last)) return false;
    const contents = this.memory[at + CONTENTS];
    this.score = contents >> 16;
    this.depth = depthOf(contents);
    this.bound = (contents >> 7) & 3;
    this.move = contents & 127;
    return true;
  }

  /** A bucket's first entry keeps the deepest result, and its second the latest. */
  store(
    live: Cells,
    me: number,
    rival: number,
    score: number,
    bound: Bound,
    depth: number,
    move: number,
  ): void {
    const { memory } = this;
    const last = lastWord(live, me, rival);
    let at = bucketOf(live, last);
    const keepFirst = memory[at + OWNER] === this.owner && depthOf(memory[at + CONTENTS]) > depth;
    if (keepFirst && !this.holds(at, live, last)) at += ENTRY;
    memory[at] = live.a;
    memory[at + 1] = live.b;
    memory[at + 2] = live.c;
    memory[at + 3] = last;
    memory[at + OWNER] = this.owner;
    memory[at + CONTENTS] = (score << 16) | (depth << 9) | (bound << 7) | move;
  }

  private holds(at: number, live: Cells, last: number): boolean {
    const { memory } = this;
    return (
      memory[at + 3] === last &&
      memory[at + OWNER] === this.owner &&
      memory[at] === live.a &&
      memory[at + 1] === live.b &&
      memory[at + 2] === live.c
    );
  }
}

function depthOf(contents: number): number {
  return (contents >> 9) & 127;
}

/** The last row takes ten bits, which leaves room for the pieces. */
function lastWord(live: Cells, me: number, rival: number): number {
  return live.d | (me << 10) | (rival << 17);
}

function stir(hash: number, word: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1);
}

function bucketOf({ a, b, c }: Cells, last: number): number {
  return (stir(stir(stir(stir(stir(0, a), b), c), last), 0) >>> (32 - BUCKET_BITS)) * 2 * ENTRY;
}
