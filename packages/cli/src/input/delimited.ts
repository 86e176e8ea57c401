// Text as rows of cells.
import Papa from 'papaparse';

/** In a tie, the rarer character is the likelier to be there on purpose. */
const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_LINES = 200;
/** How many lines a quoted cell may span before its quote counts as never closed. */
const MAX_SPAN = 50;

/** Hands out lines one at a time, so that a long text is never held twice. */
class Lines {
  /** Of the line last given, from 1. */
  number = 0;
  position = 0;
  private readonly text: string;
  // CR CR LF is what a CRLF becomes when it is converted twice.
  private readonly ending = /\r{0,2}\n|\r/g;
  private readonly hasReturns: boolean;

  constructor(text: string) {
    this.text = text;
    this.hasReturns = text.includes('\r');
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

  /** The next line that holds more than spaces and delimiters. */
  nextFilled(): string | undefined {
    const { text } = this;
    let { position, number } = this;
    for (let at = position; at < text.length; at++) {
      const code = text.charCodeAt(at);
      const isBreak =
        code === 10 ||
        (code === 13 && text.charCodeAt(at + 1) !== 10 && !text.startsWith('\r\n', at + 1));
      if (isBreak) {
        position = at + 1;
        number++;
      } else if (code > 32 && code !== 44 && code !== 59) {
        this.position = position;
        this.number = number;
        return this.next();
      }
    }
    return undefined;
  }
}

/** The delimiter that most lines have, and that gives the longest run of rows of one length. */
function delimiterOf(text: string): string {
  const lines = new Lines(text);
  const sample = Array.from(
    { length: SAMPLE_LINES },
    () => lines.nextFilled()?.replace(/"[^"]*"/g, '') ?? [],
  ).flat();
  // Bars are also written between the frames of a game.
  const hasBars = sample.some((line) => /\|\s*[^\s|]?(?![XF]{2})\p{L}{2}/iu.test(line));
  const merits = DELIMITERS.map((delimiter) => {
    const counts = sample.map((line) => line.split(delimiter).length - 1);
    let run = 0;
    const runs = counts.map(
      (count, at) => (run = count === 0 ? 0 : count === counts[at - 1] ? run + 1 : 1),
    );
    return delimiter === '|' && !hasBars ? 0 : counts.filter(Boolean).length + Math.max(0, ...runs);
  });
  return DELIMITERS[merits.indexOf(Math.max(...merits))];
}

/** A text's rows, without the empty ones. Each is parsed alone, so a stray quote spoils only its own. */
export class DelimitedRows implements Iterable<string[]> {
  /** The rows, counted from 1, whose quotes do not pair up, so that their cells cannot be trusted. */
  readonly broken = new Set<number>();
  private readonly lines: Lines;
  private readonly length: number;
  private readonly delimiter: string;
  private readonly parser: Papa.Parser;
  private readonly quotedCell: RegExp;
  /** Pairs of a row and its line, for each row that is further on than the last pair would say. */
  private readonly jumps = [{ row: 0, line: 0 }];

  constructor(text: string) {
    this.lines = new Lines(text);
    this.length = text.length;
    const delimiter = (this.delimiter = delimiterOf(text));
    this.parser = new Papa.Parser({ delimiter, newline: '\n' });
    this.quotedCell = new RegExp(
      `(?<=^|[${delimiter}]) *("(?:[^"]|"")*")([^${delimiter}"\n]*)(?=[${delimiter}]|$)`,
      'g',
    );
  }

  get progress(): number {
    return this.lines.position / this.length;
  }

  /** The line on which a row starts. Both count from 1. */
  lineOf(row: number): number {
    const { jumps } = this;
    let [low, high] = [0, jumps.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (jumps[middle].row <= row) low = middle;
      else high = middle - 1;
    }
    return jumps[low].line + row - jumps[low].row;
  }

  *[Symbol.iterator](): Iterator<string[]> {
    const { lines, delimiter } = this;
    let row = 0;
    let shift = 0;
    for (let line = lines.nextFilled(); line !== undefined; line = lines.nextFilled()) {
      // One empty row stands for any number, since a gap can end a team.
      if (lines.number > row + shift + 1) {
        row++;
        yield [];
      }
      if (lines.number !== ++row + shift) {
        this.jumps.push({ row, line: lines.number });
        shift = lines.number - row;
      }
      const cells = line.includes('"') ? this.parseQuoted(line) : line.split(delimiter);
      if (!cells) this.broken.add(row);
      yield cells ?? line.split(delimiter);
    }
  }

  private parseQuoted(first: string): string[] | undefined {
    const { lines } = this;
    const { number, position } = lines;
    let text = first;
    for (let span = 0; span < MAX_SPAN; span++) {
      const line = span === 0 ? first : lines.next();
      if (line === undefined) break;
      if (span > 0) text += `\n${line}`;
      // Only a line with a quote can close a cell that is still open.
      if (!line.includes('"')) continue;
      const { data, errors } = this.parser.parse(
        this.asStandard(text),
        0,
        false,
      ) as Papa.ParseResult<string[]>;
      if (errors.length === 0) return data.at(0) ?? [];
      if (errors.some(({ code }) => code !== 'MissingQuotes')) break;
    }
    Object.assign(lines, { number, position });
    return undefined;
  }

  /** People put spaces around a quoted cell, and start a name with a quote: `"Ace" Malone`. */
  private asStandard(text: string): string {
    return text.replace(this.quotedCell, (_, quoted: string, rest: string) =>
      rest.trim() === '' || quoted.includes('\n') || quoted.includes(this.delimiter)
        ? quoted + rest.trim()
        : `"${(quoted + rest).replaceAll('"', '""')}"`,
    );
  }
}
