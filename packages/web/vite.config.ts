import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { noticesFor } from '../../scripts/notices.ts';

const bundled = new Set<string>();

/** The page travels as one file, so the licences of what it bundles go inside it. */
const notices = (): Plugin => ({
  name: 'notices',
  transform(_, file): void {
    if (!file.startsWith('\0')) bundled.add(file);
  },
  transformIndexHtml: (html) => `${html}<!--\n${noticesFor(bundled).replaceAll('--', '- ')}-->\n`,
});

export default defineConfig({
  // The libraries are bundled from their source, so they need no build of their own.
  resolve: { tsconfigPaths: true },
  plugins: [notices(), viteSingleFile()],
  build: { modulePreload: false },
  worker: { plugins: () => [notices()], rolldownOptions: { output: { codeSplitting: false } } },
});
