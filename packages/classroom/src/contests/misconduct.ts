import { Failure, printable } from '@lab/support';

export const WIDEST_LINE = 200;

export interface Disqualification {
  readonly name: string;
  readonly cause: string;
  /** The last lines that the entry wrote there, or its compiler's errors. */
  readonly stderr?: string;
}

export function describeDisqualification({ name, cause, stderr }: Disqualification): string {
  const evidence = stderr?.split('\n').map((line) => `  | ${line}`) ?? [];
  return [`${name}: ${cause}`, ...evidence].map(printable).join('\n');
}

/** What an entry did wrong, as a whole sentence. */
export class Misconduct extends Failure {
  /** The last lines that it wrote on stderr, or its compiler's errors, safe to show. */
  readonly evidence: readonly string[];

  constructor(message: string, evidence: readonly string[] = []) {
    super(message);
    this.evidence = evidence.map((line) => printable(line.slice(0, WIDEST_LINE)));
  }

  /** For `catch`: gives misconduct as a value, and throws anything else again. */
  static readonly caught = (error: unknown): Misconduct => {
    if (error instanceof Misconduct) return error;
    throw error;
  };

  /** For `catch`: ends the command, and says whose misconduct it was. */
  static blaming(name: string): (error: unknown) => never {
    return (error) => {
      throw new Failure(describeDisqualification(Misconduct.caught(error).by(name)));
    };
  }

  by(name: string): Disqualification {
    const { message: cause, evidence } = this;
    return { name, cause, ...(evidence.length > 0 && { stderr: evidence.join('\n') }) };
  }
}
