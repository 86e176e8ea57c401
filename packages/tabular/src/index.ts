export { Unreadable } from './limits.ts';
export type { Cell, Row, Sheet, SheetsOptions } from './sheet.ts';
export { sheetsOf } from './sheets-of.ts';
