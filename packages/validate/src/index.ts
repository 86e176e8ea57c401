export { rankBy } from './ranks.ts';
export { readersFor, type Readers } from './readers.ts';
export { isIterable, isRecord, isWhole, show, unknownKey } from './values.ts';
