const [LF, CR, QUOTE] = [10, 13, 34];
/** From this many characters, a stretch of empty lines is worth remembering. */
const LONG_GAP = 65_536;

/** By character code, what an empty row may be written with: controls, spaces and separators. */
const IS_FILLER = new Uint8Array(0x10000).fill(1, 0, 33);
for (const character of ',;|\u00a0\u3000') IS_FILLER[character.charCodeAt(0)] = 1;

interface Gap {
  readonly end: number;
  readonly lines: number;
}

/** The empty lines from `start` on. A line of empty quoted cells is empty too. */
function gapAt(text: string, start: number): Gap {
  let end = start;
  let lines = 0;
  let isQuoted = false;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === LF || code === CR) {
      if (isQuoted) return { end, lines };
      if (code === CR) {
        const next = text.charCodeAt(at + 1);
        if (next === LF) at++;
        else if (next === CR && text.charCodeAt(at + 2) === LF) at += 2;
      }
      end = at + 1;
      lines++;
    } else if (code === QUOTE) {
      isQuoted = !isQuoted;
    } else if (IS_FILLER[code] === 0) {
      return { end, lines };
    }
  }
  return { end: isQuoted ? end : text.length, lines };
}

/** Hands out lines one at a time, so that a long text is never held twice. */
export class Lines {
  /** Of the line last given, from 1. */
  number = 0;
  position = 0;
  private readonly text: string;
  // CR CR LF is what a CRLF becomes when it is converted twice.
  private readonly ending = /\r{0,2}\n|\r/g;
  private readonly hasReturns: boolean;
  /** By where they start. Shared between passes, so that each is crossed only once. */
  private readonly longGaps: Map<number, Gap>;

  constructor(text: string, longGaps = new Map<number, Gap>()) {
    this.text = text;
    this.hasReturns = text.includes('\r');
    this.longGaps = longGaps;
  }

  /** Another pass over the same text. */
  fromTop(): Lines {
    return new Lines(this.text, this.longGaps);
  }

  next(): string | undefined {
    const { text, position, ending } = this;
    if (position >= text.length) return undefined;
    this.number++;
    ending.lastIndex = position;
    const end = this.hasReturns ? (ending.exec(text)?.index ?? -1) : text.indexOf('\n', position);
    this.position = end < 0 ? text.length : this.hasReturns ? ending.lastIndex : end + 1;
    return text.slice(position, end < 0 ? undefined : end);
  }

  /** The next line that is not empty. */
  nextFilled(): string | undefined {
    const { text, position, longGaps } = this;
    const gap = longGaps.get(position) ?? gapAt(text, position);
    if (gap.end - position >= LONG_GAP) longGaps.set(position, gap);
    this.position = gap.end;
    this.number += gap.lines;
    return this.next();
  }
}
