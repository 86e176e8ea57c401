/** @module @lab/bowling/sheets */
export { bowlersOf, nameKey, type Bowler } from './bowlers.ts';
export { readSheet } from './read-sheet.ts';
export type { Cell, Reading, SheetOptions } from './types.ts';
