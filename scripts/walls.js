// An ESLint rule that holds the walls between the rooms of the command and of the page: see docs/contributing.md.
import { isBuiltin } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';

const PACKAGES = join(import.meta.dirname, '../packages');
const SHARED = ['terminal', 'input', 'saves', 'options', 'programs', 'submissions', 'checking'];
const PAGE_SHARED = ['ui', 'storage', 'worker'];

/**
 * The other rooms and the libraries that each room may import. `system` is Node's own modules.
 * @typedef {Record<string, string[] | undefined>} Doors
 * @type {Doors}
 */
const COMMAND = {
  terminal: ['system', '@lab/tabular'],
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

/** @type {Doors} */
const PAGE = {
  storage: ['ui'],
  worker: ['pig', 'entrap', 'league'],
  shell: ['storage', 'home', 'bowling', 'pig', 'entrap', 'league'],
  home: ['ui'],
  bowling: [...PAGE_SHARED, '@lab/bowling', '@lab/tabular'],
  pig: [...PAGE_SHARED, '@lab/pig'],
  entrap: [...PAGE_SHARED, '@lab/entrap'],
  league: [...PAGE_SHARED, '@lab/bowling', '@lab/tabular'],
};

/** @type {(path: string) => string} */
const packageOf = (path) => relative(PACKAGES, path).split(sep)[0];

/** @type {(path: string, from: string) => string} */
const roomOf = (path, from) => relative(join(PACKAGES, packageOf(from), 'src'), path).split(sep)[0];

/**
 * Where an import leads, or `undefined` for what anyone may use.
 * @type {(specifier: string, from: string) => string | undefined}
 */
function destinationOf(specifier, from) {
  if (specifier.startsWith('.')) return roomOf(join(dirname(from), specifier), from);
  if (specifier.startsWith('@lab/')) return specifier.split('/', 2).join('/');
  return isBuiltin(specifier) && specifier !== 'node:path' ? 'system' : undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
export const walls = {
  create(context) {
    const room = roomOf(context.filename, context.filename);
    const doors = (packageOf(context.filename) === 'web' ? PAGE : COMMAND)[room] ?? [];
    /** @type {(node: import('eslint').Rule.Node) => void} */
    const check = (node) => {
      if (node.type !== 'Literal') return;
      const to = destinationOf(String(node.value), context.filename);
      if (to === undefined || to === room || doors.includes(to)) return;
      context.report({
        node,
        message: `${room}/ may import ${doors.join(', ') || 'no room'}, but not ${to}.`,
      });
    };
    return { 'Literal.source': check };
  },
};
