// What this machine can do. Tests that need more are skipped, and named at the end of the run.
import { spawnSync } from 'node:child_process';

export const has = (tool) => spawnSync(tool, ['--version']).status === 0;

export const HAS_SANDBOX =
  spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true']).status ===
  0;

/** The flags with which a class's programs can run here. */
export const ANYWHERE = HAS_SANDBOX ? [] : ['--no-sandbox'];
