// Each package's `api.txt` is all that it promises. A change to one must be meant: see its diff.
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { lab } from '../../packages/cli/test/lab.ts';
import base from '../../tsconfig.base.json' with { type: 'json' };
import { entriesOf, LIBRARIES, ROOT } from '../libraries.ts';

const snapshotOf = (name) => join(ROOT, 'packages', name, 'api.txt');
const sourceOf = (entry) => join(ROOT, base.compilerOptions.paths[entry][0]);

const { options } = ts.convertCompilerOptionsFromJson(base.compilerOptions, ROOT);
const program = ts.createProgram(LIBRARIES.flatMap(entriesOf).map(sourceOf), options);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });
const typeOf = (symbol) =>
  checker.typeToString(checker.getTypeOfSymbol(symbol), undefined, ts.TypeFormatFlags.NoTruncation);

function exportsOf(entry) {
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(sourceOf(entry))))
    .map((symbol) =>
      symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    )
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

function describeExport(symbol) {
  const [node] = symbol.declarations;
  const print = (part) => printer.printNode(ts.EmitHint.Unspecified, part, node.getSourceFile());
  if (symbol.flags & ts.SymbolFlags.Class) {
    const [construct] = checker.getTypeOfSymbol(symbol).getConstructSignatures();
    const members = node.members
      .filter(ts.isPropertyDeclaration)
      .map(({ name }) => `${name.text}: ${typeOf(checker.getSymbolAtLocation(name))}`);
    return [
      `class ${symbol.name} ${node.heritageClauses.map(print).join(' ').trim()} {`,
      ...[`new ${checker.signatureToString(construct)}`, ...members].map((line) => `    ${line};`),
      '}',
    ].join('\n');
  }
  if (symbol.flags & ts.SymbolFlags.Value) return `${symbol.name}: ${typeOf(symbol)};`;
  return print(node).replace('export ', '');
}

test.each(LIBRARIES)('@lab/%s exports what its snapshot says', async (library) => {
  const sections = entriesOf(library).map(
    (entry) => `# ${entry}\n\n${exportsOf(entry).map(describeExport).join('\n')}\n`,
  );
  await expect(sections.join('\n')).toMatchFileSnapshot(snapshotOf(library));
});

test('every export is documented', () => {
  const bare = LIBRARIES.flatMap(entriesOf).flatMap((entry) =>
    exportsOf(entry)
      .filter((symbol) => symbol.getDocumentationComment(checker).length === 0)
      .map(({ name }) => `${entry}: ${name}`),
  );
  expect(bare).toEqual([]);
});

/** The help of a command, and of all below it. */
async function helpTree(words) {
  const { stdout } = await lab([...words, '--help']);
  const listed = /^Commands:\n(.*?)\n\n/ms.exec(stdout)?.[1].match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
  const below = await Promise.all(listed.map((name) => helpTree([...words, name])));
  return [`# ${['lab', ...words].join(' ')}\n\n${stdout}`, ...below].join('\n');
}

test('lab has the commands and flags that its snapshot says', async () => {
  await expect(await helpTree([])).toMatchFileSnapshot(snapshotOf('cli'));
});
