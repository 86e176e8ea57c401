export { readExport, type Export } from './export-file.ts';
export { fill, type MarkResult, type FillOptions, type Outcome, type StudentMark } from './fill.ts';
export { fullMarkOf } from './full-mark.ts';
