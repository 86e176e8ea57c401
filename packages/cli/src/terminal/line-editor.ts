import { createInterface, type Interface } from 'node:readline';
import { printable } from '@lab/support';

/** The terminal's driver erases with only one of the two codes that a Backspace key may send. */
function erased(line: string): string {
  const kept: string[] = [];
  for (const character of line) {
    if (character === '\b' || character === '\x7f') kept.pop();
    else kept.push(character);
  }
  return kept.join('');
}

/** Prompts that edit as a shell's do, with arrows, Home, End and history. */
export class LineEditor {
  private readonly editor: Interface;
  /** Lines that were pasted or typed before their prompts. */
  private readonly waiting: string[] = [];
  /** On a dumb terminal readline cannot even erase, so the editing is left to the driver. */
  private readonly edits = process.env.TERM !== 'dumb';
  private isClosed = false;
  private wake: (() => void) | undefined;

  constructor(onInterrupt: () => void) {
    this.editor = createInterface({
      input: process.stdin,
      output: process.stdout,
      terminal: this.edits,
      historySize: 200,
    })
      .on('line', (line) => {
        this.waiting.push(erased(line));
        this.editor.setPrompt('');
        this.wake?.();
      })
      .on('close', () => {
        this.isClosed = true;
        this.wake?.();
      })
      .on('SIGINT', onInterrupt)
      .on('SIGCONT', () => {
        this.editor.prompt(true);
      });
    // When several keys arrive at once, as in a paste, Node 20 clears this flag and then adds them
    // at the end of the line, wherever the cursor is.
    Object.defineProperty(this.editor, 'isCompletionEnabled', {
      get: () => true,
      set: () => undefined,
    });
  }

  /** The next line, or `undefined` after Ctrl-D. */
  async ask(prompt: string): Promise<string | undefined> {
    if (this.waiting.length > 0 || this.isClosed) {
      process.stdout.write(
        prompt + (this.waiting.length > 0 ? `${printable(this.waiting[0])}\n` : ''),
      );
    } else {
      process.stdin.setRawMode(this.edits);
      this.editor.setPrompt(prompt);
      this.editor.prompt(true);
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    return this.waiting.shift();
  }

  /** Until the next prompt, Ctrl-C is a signal again, which can stop work that never yields. */
  release(): void {
    if (!this.isClosed) process.stdin.setRawMode(false);
  }
}
