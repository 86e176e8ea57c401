// The die that a teacher hands out, which takes its faces from LAB_DICE.
import { posix } from 'node:path';
import { codeOf, packageOf, type Source } from '../../submissions/languages.ts';
import type { Replacement } from '../../submissions/prepare.ts';
import { printable } from '../../terminal/text.ts';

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

/** What is assigned or returned, up to its semicolon. */
const VALUE = /(?<=[^=!<>]=|\breturn\b)[^;=\n]{1,200}(?=;)/g;

/** `(int) (Math.random() * sides) + 1`, or `1 + random.nextInt(6)`. */
function isRandomFace(value: string): boolean {
  return /Math\.random\(\)|\.nextInt\(/.test(value) && /\+ *1\b|\b1 *\+/.test(value);
}

/** The student's own die, with the handed-out one rolling for it. */
function rerouted({ path, text }: Source): Replacement[] {
  const changed = text.replace(VALUE, (value) =>
    isRandomFace(value) ? ' new LabDie().roll()' : value,
  );
  const note = `Its own ${printable(path)} was made to take its faces from LAB_DICE.`;
  return changed === text
    ? []
    : [{ path, text: `${changed}\n${DIE.replace('Die', 'LabDie')}`, note }];
}

/**
 * For a Java program that uses a `Die` and has none, or has a `Die.java` that cannot be scripted.
 * If it needs more of its own than the handed-out one has, that comes second.
 */
export function handedOutDie(sources: readonly Source[]): Replacement[] {
  const java = sources.filter(({ path }) => path.endsWith('.java'));
  const own = java.find((source) => /\bclass\s+Die\b/.test(codeOf(source)));
  const beside = own ?? java.find((source) => /\bDie\b/.test(codeOf(source)));
  const isScripted = java.some(({ text }) => text.includes('"LAB_DICE"'));
  if (!beside || (own && isScripted)) return [];
  const path = posix.join(posix.dirname(beside.path), 'Die.java');
  if (own && own.path !== path) return [];
  const home = packageOf(beside);
  const text = `${home === undefined ? '' : `package ${home};\n\n`}public ${DIE}`;
  const note = `The handed-out ${printable(path)} was ${own ? 'used in place of its own' : 'added'}.`;
  return [{ path, text, note }, ...(own ? rerouted(own) : [])];
}
