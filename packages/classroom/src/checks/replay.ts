// The line that runs a program on one input again, in the shell that the system comes with.
import { printable } from '@lab/support';
import type { Input } from './suite.ts';

function shellWord(word: string): string {
  return /^[\w./:=@%+,-]+$/.test(word) ? word : `'${printable(word).replaceAll("'", "'\\''")}'`;
}

/** PowerShell also takes a curly quote for a quote. */
function quotedForPowerShell(word: string): string {
  return `'${printable(word).replace(/['‘’‚‛]/g, '$&$&')}'`;
}

/** Bare, a word such as `1kb` would be worked out as a number. */
function powerShellWord(word: string): string {
  return /^([a-z][\w.]*|0|[1-9]\d?)$/i.test(word) ? word : quotedForPowerShell(word);
}

export function describeReplay(
  { stdin, env = {} }: Pick<Input, 'stdin' | 'env'>,
  command: readonly string[],
  platform = process.platform,
): string[] {
  const answers = stdin.trimEnd().split('\n');
  const variables = Object.entries(env);
  if (platform === 'win32') {
    const settings = variables.map(
      ([name, value]) => `$env:${name}=${quotedForPowerShell(value)}; `,
    );
    const [typed, words] = [answers, command].map((all) => all.map(powerShellWord).join(' '));
    return [
      'To run it on this input yourself, in PowerShell:',
      `  ${settings.join('')}echo ${typed} | & ${words}`,
    ];
  }
  const words = [...variables.map((pair) => pair.join('=')), ...command].map(shellWord);
  return [
    'To run it on this input yourself:',
    `  printf '%s\\n' ${answers.map(shellWord).join(' ')} | ${words.join(' ')}`,
  ];
}
