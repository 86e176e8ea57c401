// An ESLint rule that refuses files that import each other, at whatever remove, even for a type.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import ts from 'typescript';

/** @type {Map<string, string[]>} */
const known = new Map();

/** @type {(path: string) => string[]} */
function importsOf(path) {
  const imports =
    known.get(path) ??
    ts
      .preProcessFile(existsSync(path) ? readFileSync(path, 'utf8') : '')
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => join(dirname(path), fileName));
  known.set(path, imports);
  return imports;
}

/** @type {(from: string, to: string, seen: Set<string>) => string[] | undefined} */
function wayBetween(from, to, seen) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of importsOf(from)) {
    const way = wayBetween(next, to, seen);
    if (way) return [from, ...way];
  }
  return undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
export const circles = {
  create(context) {
    const { filename } = context;
    /** @type {(node: import('eslint').Rule.Node) => void} */
    const check = (node) => {
      if (node.type !== 'Literal' || !String(node.value).startsWith('.')) return;
      const way = wayBetween(join(dirname(filename), String(node.value)), filename, new Set());
      const names = way?.map((path) => basename(path)).join(' → ');
      if (names) context.report({ node, message: `This import makes a circle: ${names}.` });
    };
    return { 'Literal.source': check };
  },
};
