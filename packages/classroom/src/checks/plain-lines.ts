import { stripVTControlCharacters } from 'node:util';

/** The lines of a program's output, without their colours. */
export function plainLines(output: string): string[] {
  return stripVTControlCharacters(output).split(/\r\n?|\n/);
}
