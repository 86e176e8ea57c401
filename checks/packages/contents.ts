// What is looked for in an installed package.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';

export const read = (...path) => readFileSync(join(...path), 'utf8');
export const folderOf = (project, name) => join(project, 'node_modules/@lab', name);

export const dependenciesOf = (project) =>
  readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'));

export const pagesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.md'));

/** The links, on any page, to a file that the package does not hold. */
export function danglingLinks(folder) {
  return pagesIn(folder).flatMap((page) =>
    (read(folder, page).match(/(?<=\]\()(?!https:)[^)#]+/g) ?? [])
      .map((link) => join(folder, dirname(page), link))
      .filter((path) => !path.startsWith(folder) || !existsSync(path))
      .map((path) => `${page}: ${path}`),
  );
}

export function builtFilesWith(folder, pattern) {
  const built = readdirSync(join(folder, 'dist')).filter((file) => /\.[cm]?[jt]s$/.test(file));
  return built.filter((file) => pattern.test(read(folder, 'dist', file)));
}

/** The folders of `src/` whose code a built file loads. */
export function roomsLoadedBy(folder, file) {
  const { metafile } = buildSync({
    entryPoints: [file],
    absWorkingDir: folder,
    bundle: true,
    ignoreAnnotations: true,
    metafile: true,
    write: false,
  });
  const loaded = Object.keys(metafile.inputs).map((input) => read(folder, input));
  // The build names each source file in a comment above its code.
  return new Set(loaded.join('\n').match(/(?<=^\/\/ src\/)\w+(?=\/)/gm));
}

export const reexports = (entries) =>
  entries.map((entry, index) => `export * as entry${index} from '${entry}';`).join('\n');

/** Bundles `entries` for a browser, and loads them where there is nothing of Node's. */
export function inBrowser(project, entries, globals = {}) {
  const [{ text }] = buildSync({
    stdin: { contents: reexports(entries), resolveDir: project },
    bundle: true,
    platform: 'browser',
    globalName: 'bundle',
    write: false,
  }).outputFiles;
  return Object.values(
    runInNewContext(`${text}; bundle`, { setTimeout, clearTimeout, ...globals }),
  );
}

export const firstExample = (folder, language) =>
  new RegExp(`^\`\`\`${language}\n(.*?)\n\`\`\``, 'ms').exec(read(folder, 'README.md'))[1];
