export { Failure, isRefusal, Mistake, Status } from './failure.ts';
export { isWithin, realPathOf, stemOf, isDirectory, startOf } from './paths.ts';
export { type Progress } from './progress.ts';
export { seededGenerator, seededRandom } from './seeds.ts';
export { attempt, causeOf } from './system-errors.ts';
export { count, percent, printable, quote, toJson } from './text.ts';
