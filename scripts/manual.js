// Runs in a package's folder as it is packed. A tarball has no repository around it, so `enclose`
// copies in the pages about that package, and `restore` undoes it. A link to a page that is carried
// points at the copy, and a link to any other becomes plain text.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, posix } from 'node:path';
import process from 'node:process';

const ROOT = '../../';
const COPY = 'dist/manual/';
const ORIGINAL = 'node_modules/.README.md';

/** @type {Record<string, string[]>} */
const DOCS = {
  bowling: ['libraries.md', 'sheets.md', 'league.md', 'odds.md'],
  pig: ['libraries.md', 'pig-strategy.md'],
  entrap: ['libraries.md', 'entrap-engine.md'],
  tabular: [],
  cli: readdirSync(`${ROOT}docs`).filter((page) => page !== 'contributing.md'),
};
// The command's pages send their readers to these for the rules of each game.
const RULES = ['bowling', 'pig', 'entrap'].map((game) => `packages/${game}/README.md`);

const name = basename(process.cwd());
const home = `packages/${name}/`;
const pages = DOCS[name].map((page) => `docs/${page}`);
if (name === 'cli') pages.push('README.md', ...RULES);

/** From a file's path in the repository to its path in the tarball. */
const places = new Map([
  ...pages.map((page) => /** @type {const} */ ([page, COPY + page])),
  [`${home}README.md`, 'README.md'],
  [`${home}CHANGELOG.md`, 'CHANGELOG.md'],
  [`${home}LICENSE`, 'LICENSE'],
  ['LICENSE', 'LICENSE'],
]);

// Code comes first, to be passed over: `moves[0](game)` is no link. A link's text may be an image.
const CODE_OR_LINK = /```.*?```|`[^`]*`|(!?)\[((?:[^[\]]|\[[^\]]*\])*)\]\(([^)#]*)(#[^)]*)?\)/gs;

/** @type {(text: string, page: string) => string} */
function relinked(text, page) {
  /** @type {(all: string, image: string, label: string, target?: string, anchor?: string) => string} */
  const relink = (all, image, label, target, anchor = '') => {
    if (!target || /^\w+:/.test(target)) return all;
    const linked = posix.join(posix.dirname(page), target);
    const place = places.get(linked) ?? places.get(posix.join(linked, 'README.md'));
    if (!place) return relinked(label, page);
    const path = posix.relative(posix.dirname(places.get(page) ?? ''), place);
    return `${image}[${relinked(label, page)}](${path}${anchor})`;
  };
  return text.replace(CODE_OR_LINK, relink);
}

/** @type {(path: string) => string} */
const read = (path) => readFileSync(path, 'utf8');

/** @type {() => void} */
function restore() {
  rmSync(COPY, { recursive: true, force: true });
  if (!existsSync(ORIGINAL)) return;
  // A README that was edited after a pack had failed is not written over.
  if (read('README.md') === relinked(read(ORIGINAL), `${home}README.md`)) {
    cpSync(ORIGINAL, 'README.md');
  }
  rmSync(ORIGINAL);
}

/** @type {() => void} */
function enclose() {
  for (const page of pages) {
    mkdirSync(posix.dirname(COPY + page), { recursive: true });
    if (page.endsWith('.md')) writeFileSync(COPY + page, relinked(read(ROOT + page), page));
    else cpSync(ROOT + page, COPY + page);
  }
  cpSync('README.md', ORIGINAL);
  writeFileSync('README.md', relinked(read(ORIGINAL), `${home}README.md`));
}

restore();
if (process.argv[2] === 'enclose') enclose();
