import type { Scoring } from '@lab/bowling';
import { Mistake } from '../../terminal/failure.ts';
import { underHeaders } from './headed.ts';
import { isPlayed, type Context, type Finding, type RowReader } from './layout.ts';
import { BARE, DESCRIPTIONS } from './layouts/index.ts';
import { DELIMITERS, readRows } from './rows.ts';

const SAMPLE_ROWS = 200;

function hasBalls(finding: Finding): boolean {
  return isPlayed(finding) && finding.game !== null;
}

/** What speaks for a way of reading, strongest first: games with balls, any games, even faults. */
const EVIDENCE = [hasBalls, isPlayed, (): boolean => true];

function sampleOf(lines: readonly string[], delimiter: string): Context['sample'] {
  const sample = [];
  for (const { cells } of readRows(lines, delimiter)) {
    if (sample.push(cells) === SAMPLE_ROWS) break;
  }
  return sample;
}

const JSON_START = /^\s*(\{|\[\s*[[{"\]])/;
const YAML_NESTING = /^---\n\w+:|^ *- +\w+:|^[a-z_]+: *\n[ -]/m;

/** Such files may hold lines that would pass for notation, under keys that would pass for names. */
function isJsonOrYaml(lines: readonly string[]): boolean {
  const start = lines.slice(0, SAMPLE_ROWS).join('\n');
  return JSON_START.test(start) || YAML_NESTING.test(start);
}

/**
 * Tries every layout with every delimiter on the first rows. A preferred layout wins if it reads
 * half as much as the best: a looser one must not win merely by accepting the typos.
 */
export function recognise(
  lines: readonly string[],
  scoring: Scoring,
): { delimiter: string; reader: RowReader } {
  const contexts = DELIMITERS.map((delimiter) => ({
    delimiter,
    scoring,
    sample: sampleOf(lines, delimiter),
  }));
  const trials = (isJsonOrYaml(lines) ? [] : [underHeaders, ...BARE]).flatMap((layout, rank) =>
    contexts.map((context) => ({
      layout,
      rank,
      context,
      findings: context.sample.flatMap(layout(context)),
    })),
  );
  for (const counts of EVIDENCE) {
    const scored = trials.map((trial) => ({
      ...trial,
      score: trial.findings.filter(counts).length,
    }));
    const best = Math.max(...scored.map(({ score }) => score));
    const winner = scored
      .filter(({ score }) => score > 0 && score >= best / 2)
      .sort((a, b) => a.rank - b.rank || b.score - a.score)
      .at(0);
    if (winner)
      return { delimiter: winner.context.delimiter, reader: winner.layout(winner.context) };
  }
  const message = `No game was recognised. A sheet is CSV or text, and holds: ${DESCRIPTIONS.join('; or ')}.`;
  throw new Mistake(message, 'unknown-layout');
}
