export { pointsFor, type Check, type Subject } from './check.ts';
export { untried, type Verdict } from './engine.ts';
export { feedbackFiles, feedbackOf } from './feedback.ts';
export { asGradescope, asJson, asJunit, type Explained } from './formats.ts';
export { grade, type Grade } from './grader.ts';
export {
  describeFailure,
  describeNotRun,
  describeResult,
  explainEnding,
  indent,
  linesInQuestion,
} from './report.ts';
