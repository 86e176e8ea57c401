// The line that runs a program on one input again, in the shell that the system comes with.
import { printable } from '@lab/support';
import type { Input } from './suite.ts';

export interface Program {
  readonly command: readonly string[];
  /** If so, it was built in a scratch folder that is gone by now. */
  readonly isCompiled?: boolean | undefined;
}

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
  { command, isCompiled }: Program,
  platform = process.platform,
): string[] {
  const answers = stdin.trimEnd().split('\n');
  const variables = Object.entries(env);
  const heading = `To run it on this input yourself${isCompiled ? ', once you have compiled it' : ''}`;
  if (platform === 'win32') {
    const settings = variables.map(
      ([name, value]) => `$env:${name}=${quotedForPowerShell(value)}; `,
    );
    const [typed, words] = [answers, command].map((all) => all.map(powerShellWord).join(' '));
    return [`${heading}, in PowerShell:`, `  ${settings.join('')}echo ${typed} | & ${words}`];
  }
  const words = [...variables.map((pair) => pair.join('=')), ...command].map(shellWord);
  return [
    `${heading}:`,
    `  printf '%s\\n' ${answers.map(shellWord).join(' ')} | ${words.join(' ')}`,
  ];
}
