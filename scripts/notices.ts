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

/** Writes the licence of each package in a bundle to `path`, as those licences require. */
export function notices(path: string): Plugin {
  return {
    name: 'notices',
    setup(build): void {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        const inputs = Object.keys(metafile?.inputs ?? {});
        const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []));
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, Array.from(folders, noticeOf).sort().join('\n---\n\n'));
      });
    },
  };
}
