/** Takes the share of the work that is done, from 0 to 1. */
export type Progress = (done: number) => void;
