// An `.xlsx` file as rows of cells.
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { MAX_BYTES, Unreadable } from './limits.ts';
import { refuseBinary } from './refusals.ts';
import { ROWS_PER_REPORT, type Cell, type OpenOptions, type Row, type Sheet } from './sheet.ts';
import { extentOf, UNCALCULATED, withErrorsKept } from './worksheet-xml.ts';

/** The reader fills every sheet out to a rectangle, so one far cell can cost all the memory there is. */
const MOST_CELLS = 5_000_000;
const BOOK = 'xl/workbook.xml';
const LINKS = 'xl/_rels/workbook.xml.rels';
const TAB_TAG = /<(\w+:)?sheet\s[^<]*/g;
const HIDDEN = /\sstate=["'](hidden|veryHidden)["']/;

type Grid = readonly (readonly unknown[])[];

interface Tab {
  readonly name: string;
  /** Of its XML, in the archive. */
  readonly path: string;
  readonly isHidden: boolean;
}

/** fflate never unpacks more than an entry declares, so the declared sizes can be trusted. */
function xmlPathsOf(bytes: Uint8Array, advice: string): string[] {
  const paths: string[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      paths.push(name);
      size += originalSize;
      return false;
    },
  });
  if (size > MAX_BYTES) throw new Unreadable('It unpacks to more than 200 MB.');
  if (!paths.includes(BOOK)) refuseBinary(advice);
  return paths.filter((path) => path.endsWith('.xml'));
}

/** By the tab's name. A chart's tab has no data, and is left out. */
async function gridsOf(files: Unzipped): Promise<Map<string, Grid>> {
  const tabs: { sheet: string; data?: Grid }[] = await readWorkbook(
    zipSync(files, { level: 0 }).buffer,
  );
  return new Map(tabs.flatMap(({ sheet, data }) => (data ? [[sheet, data]] : [])));
}

/** A worksheet for each path, whose one cell is that path's place in the list. */
function standInsFor(paths: readonly string[]): Unzipped {
  const xmlOf = (at: number): string =>
    `<worksheet><sheetData><row r="1"><c r="A1"><v>${at}</v></c></row></sheetData></worksheet>`;
  return Object.fromEntries(paths.map((path, at) => [path, strToU8(xmlOf(at))]));
}

/** The reader does not say which file a tab is, so it is given stand-ins that do. */
async function tabsOf(bytes: Uint8Array, paths: readonly string[]): Promise<Tab[]> {
  const index = unzipSync(bytes, { filter: ({ name }) => name === BOOK || name === LINKS });
  // The reader fails obscurely on a workbook that has only charts.
  if (LINKS in index && !strFromU8(index[LINKS]).includes('relationships/worksheet'))
    throw new Unreadable('It is empty: none of its tabs has cells.');
  // Nor does it say which are hidden, so their names get a sign that no tab's name may have.
  const book = strFromU8(index[BOOK]).replace(TAB_TAG, (tag) =>
    HIDDEN.test(tag) ? tag.replace(/\sname=["']/, '$&*') : tag,
  );
  const grids = await gridsOf({ ...standInsFor(paths), ...index, [BOOK]: strToU8(book) });
  return Array.from(grids, ([name, [[at]]]) => {
    return {
      name: name.replace(/^\*/, ''),
      path: paths[Number(at)],
      isHidden: name.startsWith('*'),
    };
  });
}

function tabNamed(wanted: string, tabs: readonly Tab[]): Tab {
  const tab =
    tabs.find(({ name }) => name === wanted) ??
    tabs.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (tab) return tab;
  const names = tabs.map(({ name }) => JSON.stringify(name)).join(', ');
  throw new Unreadable(
    `It has no tab of cells named ${JSON.stringify(wanted)}. Give \`sheet\` one of ${names}.`,
  );
}

/** What the reader needs for the chosen tabs. The others are never unpacked. */
function filesFor(bytes: Uint8Array, chosen: readonly Tab[], tabs: readonly Tab[]): Unzipped {
  const others = new Set(tabs.map(({ path }) => path));
  for (const { path } of chosen) others.delete(path);
  const files = unzipSync(bytes, {
    filter: ({ name }) => /\.xml(\.rels)?$/.test(name) && !others.has(name),
  });
  if (chosen.reduce((cells, { path }) => cells + extentOf(files[path]), 0) > MOST_CELLS) {
    throw new Unreadable(
      'Its sheets span more than 5,000,000 cells. Clear any stray cells, or save it as CSV.',
    );
  }
  for (const { path } of chosen) files[path] = withErrorsKept(files[path]);
  return { ...files, ...standInsFor([...others]) };
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'string') return value;
  if (value === UNCALCULATED) return '#UNCALCULATED!';
  // A spreadsheet shows 15 digits. The rest is the noise of its arithmetic: 167.9999999999999.
  if (typeof value === 'number')
    return Number.isInteger(value) ? value : Number(value.toPrecision(15));
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? '' : value.toISOString().slice(0, 10);
  return typeof value === 'boolean' ? String(value) : '';
}

function rowsOf(grid: Grid, progress: OpenOptions['progress']): Iterable<Row> {
  return {
    *[Symbol.iterator](): Iterator<Row> {
      for (const [at, values] of grid.entries()) {
        const line = at + 1;
        if (line % ROWS_PER_REPORT === 0) progress?.(line / grid.length);
        const cells = values.map(cellOf);
        if (cells.some((cell) => cell !== '')) yield { line, cells };
      }
    },
  };
}

/** @param advice - What to do about an archive of another kind. */
export async function worksheetsOf(
  file: string,
  bytes: Uint8Array,
  advice: string,
  { sheet, progress }: OpenOptions,
): Promise<Sheet[]> {
  try {
    const tabs = await tabsOf(bytes, xmlPathsOf(bytes, advice));
    const chosen = sheet === undefined ? tabs : [tabNamed(sheet, tabs)];
    const grids = await gridsOf(filesFor(bytes, chosen, tabs));
    return chosen.map(({ name, isHidden }) => ({
      file,
      sheet: name,
      ...(isHidden && sheet === undefined && { hidden: true }),
      rows: rowsOf(grids.get(name) ?? [], progress),
    }));
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable(
      `It is a damaged workbook (${(error as Error).message}). Open it and save it as CSV or .xlsx.`,
    );
  }
}
