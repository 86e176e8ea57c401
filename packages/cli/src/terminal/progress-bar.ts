const QUIET_MS = 800;
const REDRAW_MS = 100;
const WIDTH = 24;

/** A bar on one line of a terminal. Work that is soon done never shows it. */
export class ProgressBar {
  private readonly label: string;
  private readonly screen: { write(text: string): unknown };
  private nextDraw = Date.now() + QUIET_MS;
  private visible = false;

  constructor(label: string, screen: { write(text: string): unknown }) {
    this.label = label;
    this.screen = screen;
  }

  show(done: number): void {
    if (Date.now() < this.nextDraw) return;
    this.nextDraw = Date.now() + REDRAW_MS;
    const bar = '#'.repeat(Math.round(done * WIDTH)).padEnd(WIDTH, '.');
    this.screen.write(`\r${this.label} [${bar}] ${Math.floor(done * 100)}%\x1b[K`);
    this.visible = true;
  }

  clear(): void {
    if (this.visible) this.screen.write('\r\x1b[K');
    this.visible = false;
  }
}
