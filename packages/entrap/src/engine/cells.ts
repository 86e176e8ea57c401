// The board's ten rows are kept three to a word, ten bits each, so the fourth word has only one.
const WORD = 30;
const ROW = 10;
const FULL = 2 ** WORD - 1;
const FIRST_COLUMN = 1 | (1 << ROW) | (1 << (2 * ROW));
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
  return (before >> (2 * ROW)) | ((word << ROW) & FULL);
}

export function southIn(word: number, after: number): number {
  return (word >> ROW) | ((after << (2 * ROW)) & FULL);
}

function sideways(word: number): number {
  return ((word << 1) & NOT_FIRST) | ((word >> 1) & NOT_LAST);
}

/** The cells above and below those of `word`, and of the words before and after it. */
function upAndDown(before: number, word: number, after: number): number {
  return (before >> (2 * ROW)) | (word << ROW) | (word >> ROW) | (after << (2 * ROW));
}

/** The number of bits in each group of four. Three such results can be added without a carry. */
function nibbles(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  return (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
}

export function countBits(a: number, b: number, c: number, d: number): number {
  const first = (nibbles(a) + nibbles(b)) | 0;
  const second = (nibbles(c) + nibbles(d)) | 0;
  const low = 0x0f0f0f0f;
  return (
    Math.imul(
      (first & low) + ((first >> 4) & low) + (second & low) + ((second >> 4) & low),
      0x01010101,
    ) >>> 24
  );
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

  /** Becomes the cells of `within` that are one step from a cell of `from`. */
  step(from: Cells, within: Cells, diagonals: boolean): this {
    let { a, b, c, d } = from;
    const sideA = sideways(a);
    const sideB = sideways(b);
    const sideC = sideways(c);
    const sideD = sideways(d);
    if (diagonals) {
      a |= sideA;
      b |= sideB;
      c |= sideC;
      d |= sideD;
    }
    this.a = (sideA | upAndDown(0, a, b)) & within.a;
    this.b = (sideB | upAndDown(a, b, c)) & within.b;
    this.c = (sideC | upAndDown(b, c, d)) & within.c;
    this.d = (sideD | upAndDown(c, d, 0)) & within.d;
    return this;
  }
}
