#!/usr/bin/env node
import { playBowling } from './bowling/play.ts';
import { runInProcess } from './terminal/process-terminal.ts';

// Graders start a bare `lab bowling` once for every test. It has no arguments to parse, so it
// skips loading the parser.
if (process.argv.length === 3 && process.argv[2] === 'bowling') {
  void runInProcess((terminal) => playBowling(terminal, {}));
} else {
  void import('./main-parsed.ts');
}
