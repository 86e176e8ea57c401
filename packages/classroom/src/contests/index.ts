export { dismiss, entrantsOf, opponentAt, type EntryOptions } from './entrants.ts';
export { type Entrant } from './bot-program.ts';
export { describeDisqualification, Misconduct, type Disqualification } from './misconduct.ts';
