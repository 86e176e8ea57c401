import { expect, test } from 'vitest';
import { describeReplay } from '../../src/checks/replay.ts';

test("on Windows, the line is PowerShell's, and every word stays text", () => {
  const input = { stdin: "O'Neil\n10\n-1\n\n1kb\n$x’\n", env: { LAB_DICE: '3,4' } };
  const command = ['C:\\Program Files\\node.exe', 'pig.js'];
  expect(describeReplay(input, { command }, 'win32')[1]).toBe(
    "  $env:LAB_DICE='3,4'; echo 'O''Neil' 10 '-1' '' '1kb' '$x’’' | & 'C:\\Program Files\\node.exe' pig.js",
  );
});

test('a program that was built in a scratch folder must be compiled first', () => {
  const program = { command: ['./bowling'], isCompiled: true };
  expect(describeReplay({ stdin: 'done\n' }, program, 'linux')).toEqual([
    'To run it on this input yourself, once you have compiled it:',
    "  printf '%s\\n' done | ./bowling",
  ]);
});
