// An ESLint rule that holds the walls between the command's rooms: see docs/contributing.md.
import { isBuiltin } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';

const SOURCE = join(import.meta.dirname, '../packages/cli/src');
const SHARED = ['terminal', 'input', 'saves', 'options', 'programs', 'submissions', 'checking'];

/**
 * The other rooms and the libraries that each room may import. `system` is Node's own modules.
 * @type {Record<string, string[] | undefined>}
 */
const DOORS = {
  terminal: ['system'],
  input: ['system', 'terminal', '@lab/tabular'],
  saves: ['system', 'terminal', 'input'],
  programs: ['system', 'terminal'],
  options: ['terminal'],
  submissions: ['system', 'terminal', 'input', 'programs'],
  checking: ['terminal', 'input', 'options', 'programs', 'submissions'],
  bowling: [...SHARED, '@lab/bowling', '@lab/tabular'],
  pig: [...SHARED, '@lab/pig'],
  entrap: [...SHARED, '@lab/entrap'],
};

/** @type {(path: string) => string} */
const roomOf = (path) => relative(SOURCE, path).split(sep)[0];

/**
 * Where an import leads, or `undefined` for what anyone may use.
 * @type {(specifier: string, from: string) => string | undefined}
 */
function destinationOf(specifier, from) {
  if (specifier.startsWith('.')) return roomOf(join(dirname(from), specifier));
  if (specifier.startsWith('@lab/')) return specifier.split('/', 2).join('/');
  return isBuiltin(specifier) && specifier !== 'node:path' ? 'system' : undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
export const walls = {
  create(context) {
    const room = roomOf(context.filename);
    const doors = DOORS[room] ?? [];
    /** @type {(node: import('eslint').Rule.Node) => void} */
    const check = (node) => {
      if (node.type !== 'Literal') return;
      const to = destinationOf(String(node.value), context.filename);
      if (to === undefined || to === room || doors.includes(to)) return;
      context.report({ node, message: `${room}/ may import ${doors.join(', ')}, but not ${to}.` });
    };
    return { 'Literal.source': check };
  },
};
