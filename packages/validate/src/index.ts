export { rankBy } from './ranks.ts';
export { readersFor, type Readers } from './readers.ts';
export { replayRecord } from './records.ts';
export type { Rules } from './rules.ts';
export { isIterable, isRecord, isWhole, show, unknownKey } from './values.ts';
