export { readersFor, type Readers } from './readers.ts';
export { isRecord, isWhole, show, unknownKey } from './values.ts';
