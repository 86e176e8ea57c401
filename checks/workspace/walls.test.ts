import { join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { ROOT } from '../libraries.ts';

const eslint = new ESLint({ cwd: ROOT, overrideConfig: ts.configs.disableTypeChecked });

async function brokenRules(path, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: join(ROOT, 'packages', path) });
  return messages
    .map(({ ruleId }) => ruleId)
    .filter((rule) => /walls|circles|restricted/.test(rule));
}

test.each([
  ['cli/src/pig/a.ts', "import '../bowling/card.ts';"],
  ['cli/src/bowling/score/a.ts', "await import('../../entrap/play.ts');"],
  ['cli/src/entrap/a.ts', "export * from '@lab/pig/solver';"],
  ['cli/src/entrap/a.ts', "import 'node:fs';"],
  ['cli/src/entrap/a.ts', "import 'child_process';"],
  ['cli/src/entrap/a.ts', "import '../program.ts';"],
  ['cli/src/terminal/a.ts', "import type { A } from '../input/lines.ts';"],
  ['cli/src/input/a.ts', "import '@lab/classroom/checks';"],
  ['classroom/src/downloads/a.ts', "import '../programs/subprocess.ts';"],
  ['classroom/src/checks/a.ts', "import '../../../cli/src/terminal/columns.ts';"],
  ['classroom/src/checks/a.ts', "process.stdout.write('');"],
  ['bowling/src/rules/a.ts', "import '../sheets/cells.ts';"],
  ['pig/src/rules/types.ts', "import type { A } from './strategy.ts';"],
  ['cli/src/checking/a.ts', "import '@lab/bowling';"],
  ['cli/src/options/a.ts', 'process.exit();'],
  ['web/src/pig/a.ts', "import '../../../pig/src/dice.ts';"],
  ['web/src/pig/a.ts', "import '../entrap/kept.ts';"],
  ['web/src/league/a.ts', "import '@lab/validate';"],
  ['web/src/ui/a.ts', "import 'node:fs';"],
  ['web/src/ui/a.tsx', '<p dangerouslySetInnerHTML={name} />;'],
  ['web/src/ui/a.ts', "fetch('/');"],
  ['tabular/src/a.ts', "import 'node:buffer';"],
  ['tabular/src/a.ts', 'Buffer.from([]);'],
  ['pig/src/index.ts', "import '@lab/bowling';"],
  ['entrap/src/engine/a.ts', 'Math.hypot(3, 4);'],
])('the linter refuses, in %s: %s', async (path, code) => {
  expect(await brokenRules(path, code)).toHaveLength(1);
});

test('a game may use its library and the shared rooms', async () => {
  const code = "import '@lab/pig/solver'; import '../input/lines.ts'; import './play.ts';";
  expect(await brokenRules('cli/src/pig/a.ts', code)).toEqual([]);
});
