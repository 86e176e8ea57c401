/** @module @lab/tabular */
export { Unreadable } from './limits.ts';
export { openFiles, type FileToOpen, type OpenedFile } from './open-files.ts';
export type { Cell, Notice, OpenOptions, Row, Sheet } from './sheet.ts';
