// The manual's examples, as code that a test can run.
import { compileFunction } from 'node:vm';
import ts from 'typescript';
import { expect } from 'vitest';
import { entriesOf, LIBRARIES } from './libraries.ts';

const modules = {};
for (const name of ['fast-check', 'node:fs/promises', ...LIBRARIES.flatMap(entriesOf)])
  modules[name] = await import(name);

export const blocksOf = (text, language) =>
  Array.from(text.matchAll(/^```(\w+)\n(.*?)^```$/gms))
    .filter((match) => match[1] === language)
    .map((match) => match[2]);

/** Runs a `ts` block, holds it to its claims, and gives what it exports. */
export async function runExample(code) {
  const checked = code.replace(/^(.*); \/\/ => (.*)$/gm, 'expect($1).toEqual($2);');
  const compilerOptions = { module: 'commonjs', target: 'es2022' };
  const { outputText } = ts.transpileModule(checked, { compilerOptions });
  const script = compileFunction(`return (async () => {${outputText}})()`, [
    'require',
    'exports',
    'expect',
  ]);
  const exported = {};
  await script((name) => modules[name], exported, expect);
  return exported;
}
