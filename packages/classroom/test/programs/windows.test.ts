// The statuses are those of Microsoft's list of NTSTATUS values.
import { expect, test } from 'vitest';
import { crashed, describeEnding } from '../../src/programs/ending.ts';
import { endingOnWindows } from '../../src/programs/windows.ts';

test.each([
  [0, false, 'exited with status 0'],
  [3, false, 'exited with status 3'],
  [4294967295, false, 'exited with status -1'],
  [3221225477, true, 'crashed with SIGSEGV'],
  [3221225725, true, 'crashed with SIGSEGV'],
  [3221225620, true, 'crashed with SIGFPE'],
  [3221226505, true, 'crashed with SIGABRT'],
  [3221225622, true, 'crashed with error 0xC0000096'],
])('whether a status of %d is a crash: %s', (status, isCrash, words) => {
  const ending = endingOnWindows(status);
  expect(crashed({ ending, stdout: '', stderr: '' })).toBe(isCrash);
  expect(describeEnding(ending)).toContain(words);
});
