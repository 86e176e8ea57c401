// An ESLint rule that holds the walls between each package's rooms: see docs/contributing.md.
import { isBuiltin } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';

const PACKAGES = join(import.meta.dirname, '../packages');
const SHARED = ['terminal', 'input', 'saves', 'options', 'checking', 'contests', '@lab/classroom'];
const PAGE_SHARED = ['ui', 'storage', 'worker'];

/**
 * The other rooms and the libraries that each room may import. `system` is Node's own modules.
 * @typedef {Record<string, string[] | undefined>} Doors
 * @type {Doors}
 */
const COMMAND = {
  terminal: ['system', '@lab/tabular'],
  input: ['system', 'terminal', '@lab/tabular'],
  saves: ['system', 'terminal', 'input', '@lab/tabular'],
  options: ['terminal'],
  checking: ['terminal', 'input', 'options', '@lab/classroom'],
  contests: ['terminal', '@lab/classroom'],
  bowling: [...SHARED, '@lab/bowling', '@lab/tabular'],
  pig: [...SHARED, '@lab/pig'],
  entrap: [...SHARED, '@lab/entrap', '@lab/tabular'],
};

/** @type {Doors} */
const CLASSROOM = {
  languages: ['system'],
  downloads: ['system', 'languages'],
  programs: ['system', 'languages', 'downloads', '@lab/tabular'],
  handout: ['@lab/bowling'],
  live: ['system', 'languages', 'programs'],
  checks: [
    'system',
    'languages',
    'downloads',
    'programs',
    'live',
    'handout',
    '@lab/bowling',
    '@lab/pig',
  ],
  contests: ['system', 'languages', 'downloads', 'programs', '@lab/pig', '@lab/entrap'],
  gradebook: ['@lab/tabular'],
};

/**
 * In each game's library, all is built on the rules, and the rules on nothing.
 * @type {Doors}
 */
const LIBRARY = {
  rules: [],
  sheets: ['rules'],
  league: ['rules', 'sheets'],
  odds: ['rules'],
  solver: ['rules'],
  engine: ['rules'],
  cases: ['rules'],
  arbitraries: ['rules', 'league', 'cases'],
};

/** @type {Doors} */
const PAGE = {
  storage: ['ui'],
  worker: ['bowling', 'pig', 'entrap', 'league'],
  shell: ['storage', 'home', 'bowling', 'pig', 'entrap', 'league'],
  home: ['ui'],
  bowling: [...PAGE_SHARED, '@lab/bowling', '@lab/tabular'],
  pig: [...PAGE_SHARED, '@lab/pig'],
  entrap: [...PAGE_SHARED, '@lab/entrap'],
  league: [...PAGE_SHARED, '@lab/bowling', '@lab/tabular'],
};

/**
 * Each package's rooms, and the private package that all of them may use.
 * @type {Record<string, [Doors, string?] | undefined>}
 */
const HOUSES = {
  cli: [COMMAND, '@lab/support'],
  classroom: [CLASSROOM, '@lab/support'],
  web: [PAGE],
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
    const [rooms, common] = HOUSES[packageOf(context.filename)] ?? [LIBRARY, '@lab/validate'];
    const doors = rooms[room] ?? [];
    /** @type {(node: import('eslint').Rule.Node) => void} */
    const check = (node) => {
      if (node.type !== 'Literal') return;
      const to = destinationOf(String(node.value), context.filename);
      if (to === undefined || to === room || to === common || doors.includes(to)) return;
      context.report({
        node,
        message: `${room}/ may import ${doors.join(', ') || 'no room'}, but not ${to}.`,
      });
    };
    return { 'Literal.source': check };
  },
};
