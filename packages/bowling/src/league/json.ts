// JSON that a person has edited. `JSON.parse` names the place of a slip only on some engines, and
// of a key that is written twice it drops the first in silence.
import { show } from '@lab/validate';
import { fail } from '../rules/errors.ts';

const TOKEN = /"(?:[^"\\\n]|\\.)*"|[{}[\]:,]|[^ \t\r\n{}[\]:,]+/g;

/** What may come next, in the words of a message. */
const WANTED = {
  value: 'a value',
  key: 'a key in straight double quotes',
  colon: 'a colon',
  comma: 'a comma or a closing bracket',
  end: 'the end of the file',
};

function failAt(text: string, index: number, cause: string): never {
  const lines = text.slice(0, index).split(/\r\n?|\n/);
  const column = lines[lines.length - 1].length + 1;
  return fail('invalid-options', `Line ${lines.length}, column ${column}: ${cause}.`);
}

/** The text, number, `true`, `false` or `null` that a token is, if it is one. */
function scalarOf(token: string): unknown {
  try {
    return JSON.parse(token);
  } catch {
    return undefined;
  }
}

/** @throws `invalid-options`, with the line and the column of the first slip. */
export function parseJson(text: string): unknown {
  /** For each open bracket, an object's keys so far, or `null` for a list. */
  const open: (Set<string> | null)[] = [];
  let wanted: keyof typeof WANTED = 'value';
  let previous = '';
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const keys = open.at(-1);
    const [opener, closer] = keys ? '{}' : '[]';
    const scalar = /^[{}[\]:,]$/.test(token) ? undefined : scalarOf(token);
    if (token === closer && (wanted === 'comma' || previous === opener)) {
      open.pop();
      wanted = open.length > 0 ? 'comma' : 'end';
    } else if (wanted === 'value' && (token === '{' || token === '[')) {
      open.push(token === '{' ? new Set() : null);
      wanted = token === '{' ? 'key' : 'value';
    } else if (wanted === 'value' && scalar !== undefined) {
      wanted = open.length > 0 ? 'comma' : 'end';
    } else if (wanted === 'key' && typeof scalar === 'string') {
      if (keys?.has(scalar)) failAt(text, index, `the key ${show(scalar)} is there twice`);
      keys?.add(scalar);
      wanted = 'colon';
    } else if (wanted === 'colon' && token === ':') wanted = 'value';
    else if (wanted === 'comma' && token === ',') wanted = keys ? 'key' : 'value';
    else if (token === closer && previous === ',')
      failAt(text, index, `JSON takes no comma before ${closer}`);
    else failAt(text, index, `JSON needs ${WANTED[wanted]} here, not ${show(scalar ?? token)}`);
    previous = token;
  }
  if (wanted !== 'end')
    failAt(text, text.trimEnd().length, `the JSON stops where it needs ${WANTED[wanted]}`);
  return JSON.parse(text);
}
