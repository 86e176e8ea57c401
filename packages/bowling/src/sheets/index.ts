/** @module @lab/bowling/sheets */
export { bowlersOf, nameKey, type Bowler } from './bowlers.ts';
export { readSheet, readSheets } from './read-sheet.ts';
export type { Cell, Layout, Notice, ProblemCode, Reading, Sheet } from './types.ts';
export type { SheetOptions, SheetRow, SkipReason, TableNoticeCode } from './types.ts';
export { summarizeReadings, type ReadingSummary, type TableSummary } from './summary.ts';
