import { expect, test } from 'vitest';
import { windowsLaunch } from '../src/programs/launch.ts';

const FILES = [
  'C:\\my work\\run.cmd',
  'C:\\bin\\java.exe',
  'C:\\bin\\java.cmd',
  'C:\\bin\\mvn.cmd',
];
const launch = (program, ...args) =>
  windowsLaunch(program, args, ['C:\\my work', 'C:\\bin'], (path) => FILES.includes(path));

test.each(['java', 'missing', '.\\mvn'])('on Windows %s is started with no shell', (program) => {
  expect(launch(program, 'a&b')).toEqual({ file: program, args: ['a&b'], options: {} });
});

test('a batch file goes through cmd.exe, with nothing left for it to interpret', () => {
  expect(launch('.\\run.cmd', 'a&b')).toEqual({
    file: 'cmd.exe',
    args: ['/d', '/s', '/c', '"C:\\my^ work\\run.cmd ^^^"a^^^&b^^^""'],
    options: { windowsVerbatimArguments: true },
  });
  expect(launch('mvn', '%A%\\').args[3]).toBe('"C:\\bin\\mvn.cmd ^^^"^^^%A^^^%\\\\^^^""');
});
