import { runProgram } from './program.ts';
import { runInProcess } from './terminal/process-terminal.ts';

void runInProcess((terminal) => runProgram(process.argv.slice(2), terminal));
