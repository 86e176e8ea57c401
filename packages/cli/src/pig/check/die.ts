// The die that a teacher hands out, which takes its faces from LAB_DICE.
import { posix } from 'node:path';
import { codeOf, packageOf, type Source } from '../../submissions/languages.ts';

const DIE = `class Die {
    private static final String SCRIPT = System.getenv("LAB_DICE");
    private static final java.util.Scanner FACES =
        SCRIPT == null ? null : new java.util.Scanner(SCRIPT).useDelimiter(",");
    private int faceValue = 1;

    public int roll() {
        if (FACES == null) {
            faceValue = 1 + (int) (6 * Math.random());
        } else if (FACES.hasNextInt()) {
            faceValue = FACES.nextInt();
        } else {
            System.err.println("The dice of LAB_DICE ran out.");
            System.exit(3);
        }
        return faceValue;
    }

    public int getFaceValue() {
        return faceValue;
    }
}
`;

/** For a Java program that uses a `Die` and has none, or has a `Die.java` that cannot be scripted. */
export function handedOutDie(sources: readonly Source[]): Source | undefined {
  const java = sources.filter(({ path }) => path.endsWith('.java'));
  const own = java.find((source) => /\bclass\s+Die\b/.test(codeOf(source)));
  const beside = own ?? java.find((source) => /\bDie\b/.test(codeOf(source)));
  const isScripted = java.some(({ text }) => text.includes('"LAB_DICE"'));
  if (!beside || (own && isScripted)) return undefined;
  const path = posix.join(posix.dirname(beside.path), 'Die.java');
  if (own && own.path !== path) return undefined;
  const home = packageOf(beside);
  return { path, text: `${home === undefined ? '' : `package ${home};\n\n`}public ${DIE}` };
}
