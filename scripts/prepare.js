// To install from git, npm runs `prepare` alone, so that must build the command. pnpm runs it for
// any library too, which needs no command, and runs `prepack` when the command is what is wanted.
import { spawnSync } from 'node:child_process';
import process from 'node:process';

if (!/pnpm[^/\\]*$/.test(process.env.npm_execpath ?? '')) {
  const build = ['scripts/run.js', 'build', 'cli'];
  process.exitCode = spawnSync(process.execPath, build, { stdio: 'inherit' }).status ?? 1;
}
