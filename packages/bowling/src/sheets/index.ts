/** @module @lab/bowling/sheets */
export { bowlersOf, nameKey, type Bowler } from './bowlers.ts';
export { readSheet, readSheets } from './read-sheet.ts';
export type { Cell, Layout, ProblemCode, Reading, Sheet } from './types.ts';
export type { SheetOptions, SheetRow, SkipReason } from './types.ts';
