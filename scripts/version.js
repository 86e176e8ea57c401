// Changesets leaves out a workspace's root, which is what npm installs from git. It takes the
// command's version.
import { readFileSync, writeFileSync } from 'node:fs';

const VERSION = /"version": ".*"/;
const released = VERSION.exec(readFileSync('packages/cli/package.json', 'utf8'))?.[0] ?? '$&';
writeFileSync('package.json', readFileSync('package.json', 'utf8').replace(VERSION, released));
