// The classes that the handout names, for a program in Java.
import { posix } from 'node:path';
import { codeOf, packageOf, type SourceFile } from '../../languages/languages.ts';

const DIE = `public class Die {
    private int faceValue = 1;

    public int roll() {
        faceValue = 1 + (int) (6 * Math.random());
        return faceValue;
    }

    public int getFaceValue() { return faceValue; }

    public void setFaceValue(int value) { faceValue = value; }

    public String toString() { return String.valueOf(faceValue); }
}
`;

function defines(sources: readonly SourceFile[], name: string): boolean {
  const definition = new RegExp(`\\b(class|enum|interface|record)\\s+${name}\\b`);
  return sources.some((source) => definition.test(codeOf(source)));
}

/** The handout takes `Die` from its textbook, so a student may well not hand it in. */
export function missingDie(sources: readonly SourceFile[]): SourceFile | undefined {
  const user = sources.find((source) => /\bnew\s+Die\b/.test(codeOf(source)));
  if (!user || defines(sources, 'Die')) return undefined;
  const home = packageOf(user);
  return {
    path: posix.join(posix.dirname(user.path), 'Die.java'),
    text: `${home === undefined ? '' : `package ${home};\n\n`}${DIE}`,
  };
}

export function notesOnClasses(sources: readonly SourceFile[]): string[] {
  if (missingDie(sources)) return ['It uses a Die and has none, so it was built with a plain one.'];
  const hasDice = defines(sources, 'PairOfDice') || defines(sources, 'Die');
  return hasDice && defines(sources, 'Pig')
    ? []
    : ['The handout asks for a class Pig, with PairOfDice or Die. Other classes cost no points.'];
}
