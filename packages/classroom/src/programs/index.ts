export { releaseSignals } from './cleanup.ts';
export { isolationFor, type IsolationOptions } from './isolation.ts';
export { NotRun } from './not-run.ts';
export { mapInParallel } from './pool.ts';
export { prepare, type Preparation, type Ready } from './prepare.ts';
export { CannotStart, namesSeveralPrograms } from './starting.ts';
