// The board's ten rows are kept three to a word, ten bits each, so the fourth word has only one.
const WORD = 30;
const ROW = 10;
const TWO_ROWS = 20;
const FULL = 2 ** WORD - 1;
const FIRST_COLUMN = 1 | (1 << ROW) | (1 << TWO_ROWS);
const NOT_FIRST = FULL ^ FIRST_COLUMN;
const NOT_LAST = FULL ^ (FIRST_COLUMN << (ROW - 1));

/** The cells whose western neighbour is in `word`. */
export function westIn(word: number): number {
  return (word << 1) & NOT_FIRST;
}

export function eastIn(word: number): number {
  return (word >> 1) & NOT_LAST;
}

export function northIn(before: number, word: number): number {
  return (before >> TWO_ROWS) | ((word << ROW) & FULL);
}

export function southIn(word: number, after: number): number {
  return (word >> ROW) | ((after << TWO_ROWS) & FULL);
}

const HALF = WORD / 2;
const LOW_HALF = 2 ** HALF - 1;
/** How many bits each half of a word has. */
const BITS = new Uint8Array(2 ** HALF);
for (let half = 1; half < BITS.length; half++) BITS[half] = BITS[half >> 1] + (half & 1);

/** The cells in the four words of a board, of which the last has only one row. */
export function countBits(a: number, b: number, c: number, d: number): number {
  return (
    BITS[a & LOW_HALF] +
    BITS[a >> HALF] +
    BITS[b & LOW_HALF] +
    BITS[b >> HALF] +
    BITS[c & LOW_HALF] +
    BITS[c >> HALF] +
    BITS[d]
  );
}

function markWord(word: number, firstCell: number, marks: Int32Array, mark: number): void {
  for (let left = word; left !== 0; left &= left - 1)
    marks[firstCell + 31 - Math.clz32(left & -left)] = mark;
}

/** A bitboard: a set of cells that steps in every direction at once. Methods change it in place. */
export class Cells {
  a = 0;
  b = 0;
  c = 0;
  d = 0;

  set(a: number, b: number, c: number, d: number): this {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    return this;
  }

  copy(other: Cells): this {
    return this.set(other.a, other.b, other.c, other.d);
  }

  toggle(cell: number): this {
    if (cell < WORD) this.a ^= 1 << cell;
    else if (cell < 2 * WORD) this.b ^= 1 << (cell - WORD);
    else if (cell < 3 * WORD) this.c ^= 1 << (cell - 2 * WORD);
    else this.d ^= 1 << (cell - 3 * WORD);
    return this;
  }

  has(cell: number): boolean {
    if (cell < 2 * WORD)
      return ((cell < WORD ? this.a >> cell : this.b >> (cell - WORD)) & 1) === 1;
    return (
      ((cell < 3 * WORD ? this.c >> (cell - 2 * WORD) : this.d >> (cell - 3 * WORD)) & 1) === 1
    );
  }

  add(other: Cells): this {
    return this.set(this.a | other.a, this.b | other.b, this.c | other.c, this.d | other.d);
  }

  remove(other: Cells): this {
    return this.set(this.a & ~other.a, this.b & ~other.b, this.c & ~other.c, this.d & ~other.d);
  }

  keep(other: Cells): this {
    return this.set(this.a & other.a, this.b & other.b, this.c & other.c, this.d & other.d);
  }

  isEmpty(): boolean {
    return (this.a | this.b | this.c | this.d) === 0;
  }

  count(): number {
    return countBits(this.a, this.b, this.c, this.d);
  }

  /** Writes `mark` at each of its cells' places in `marks`. */
  mark(marks: Int32Array, mark: number): void {
    markWord(this.a, 0, marks, mark);
    markWord(this.b, WORD, marks, mark);
    markWord(this.c, 2 * WORD, marks, mark);
    markWord(this.d, 3 * WORD, marks, mark);
  }

  /** Becomes the cells of `within` that are one step from a cell of `from`. */
  step(from: Cells, within: Cells, diagonals: boolean): this {
    // Written out in full: the compiler stops inlining helpers long before the end of a flood.
    let { a, b, c, d } = from;
    const sideA = ((a << 1) & NOT_FIRST) | ((a >> 1) & NOT_LAST);
    const sideB = ((b << 1) & NOT_FIRST) | ((b >> 1) & NOT_LAST);
    const sideC = ((c << 1) & NOT_FIRST) | ((c >> 1) & NOT_LAST);
    const sideD = ((d << 1) & NOT_FIRST) | ((d >> 1) & NOT_LAST);
    if (diagonals) {
      a |= sideA;
      b |= sideB;
      c |= sideC;
      d |= sideD;
    }
    // A row's neighbours are one row along in its own word, or two rows along in the next.
    this.a = (sideA | (a << ROW) | (a >> ROW) | (b << TWO_ROWS)) & within.a;
    this.b = (sideB | (a >> TWO_ROWS) | (b << ROW) | (b >> ROW) | (c << TWO_ROWS)) & within.b;
    this.c = (sideC | (b >> TWO_ROWS) | (c << ROW) | (c >> ROW) | (d << TWO_ROWS)) & within.c;
    this.d = (sideD | (c >> TWO_ROWS)) & within.d;
    return this;
  }
}
