/** @module @lab/bowling/cases */
export { cases, type Case } from './cases.ts';
