/** @module @lab/entrap/cases */
export { cases, type Case } from './cases.ts';
