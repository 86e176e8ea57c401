/** @module @lab/pig/cases */
export { cases, type Case } from './cases.ts';
