import { checkOf, type Check } from '../check.ts';
import { bowlingSuite, type SuiteFlags } from './suite.ts';

export type { SuiteFlags };

export function bowlingCheck(flags: SuiteFlags): Check {
  return checkOf(bowlingSuite(flags));
}
