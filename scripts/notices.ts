import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'esbuild';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const { name, version } = JSON.parse(read('package.json')) as Record<string, string>;
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} is bundled, but has no licence file.`);
  return `${name} ${version}\n\n${read(licence).trim()}\n`;
}

/** The licence of each package that these files come from, which a bundle of them must carry. */
export function noticesFor(files: Iterable<string>): string {
  const folders = new Set([...files].flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
  return Array.from(folders, noticeOf).sort().join('\n---\n\n');
}

/** Writes the notices for a bundle to `path`. */
export function notices(path: string): Plugin {
  return {
    name: 'notices',
    setup(build): void {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, noticesFor(Object.keys(metafile?.inputs ?? {})));
      });
    },
  };
}
