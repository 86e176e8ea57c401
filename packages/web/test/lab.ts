import { spawnSync } from 'node:child_process';

/** The built command, which is the second opinion on sheets. */
export function lab(args, input) {
  const command = ['packages/cli/dist/lab.cjs', 'bowling', ...args];
  return spawnSync(process.execPath, command, { input, encoding: 'utf8' });
}
