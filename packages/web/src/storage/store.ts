// What is kept in the browser: one value for each route, as `{ format, data }` under `lab.NAME`.
import { useLayoutEffect, useReducer } from 'preact/hooks';
import { fieldsOf, oneOf } from './shapes.ts';

/** Turns the data of one format into that of the next. */
type Migration = (data: unknown) => unknown;

/**
 * `damaged`, `newer`: what is stored cannot be read, and is left as it is.
 * `unsaved`: storage is full or off. `overtaken`: another tab got there first.
 * `apart`: another tab has saved while this one could not.
 */
export type Trouble = 'damaged' | 'newer' | 'unsaved' | 'overtaken' | 'apart';

export class Store<Value> {
  readonly key: string;
  readonly listeners = new Set<() => void>();
  value: Value;
  trouble: Trouble | undefined;
  /** What was last seen in storage. Nothing else is ever written over. */
  text: string | null = null;
  /** Whether `value` has changes that storage lacks, which reading it again would lose. */
  private isAhead = false;
  private readonly empty: Value;
  private readonly read: (data: unknown) => Value;
  private readonly migrations: readonly Migration[];

  /**
   * @param read - Throws unless the data is whole.
   * @param migrations - One for each format before today's, from 1.
   */
  constructor(
    name: string,
    empty: Value,
    read: (data: unknown) => Value,
    migrations: readonly Migration[] = [],
  ) {
    this.migrations = migrations;
    [this.key, this.value, this.empty, this.read] = [`lab.${name}`, empty, empty, read];
    const refresh = (): void => {
      this.withStorage(() => this.catchUp());
    };
    refresh();
    addEventListener('storage', refresh);
    // A page that the back button restores has heard no events in the meantime.
    addEventListener('pageshow', refresh);
  }

  /** Replaces `old`. A change that was worked out from any other value is late, and is dropped. */
  change(old: Value, value: Value): void {
    if (old !== this.value) return;
    this.withStorage(() => {
      if (this.catchUp()) this.trouble ??= 'overtaken';
    });
    if (old !== this.value) return;
    [this.value, this.isAhead] = [value, true];
    this.withStorage(() => {
      if (this.trouble !== 'damaged' && this.trouble !== 'newer') this.write();
    });
  }

  /** Gives up what could not be read, so that saving can go on. */
  overwrite(): void {
    this.withStorage(() => {
      this.write();
    });
  }

  private withStorage(action: () => unknown): void {
    try {
      action();
    } catch {
      this.trouble = 'unsaved';
    }
    for (const listener of this.listeners) listener();
  }

  /** Takes in what another tab has stored, and says whether there was any. */
  private catchUp(): boolean {
    const text = localStorage.getItem(this.key);
    if (text === this.text || this.isAhead) return false;
    [this.text, this.trouble] = [text, undefined];
    try {
      this.value = text === null ? this.empty : this.parse(text);
    } catch {
      this.trouble ??= 'damaged';
    }
    return true;
  }

  private parse(text: string): Value {
    const { format, data } = fieldsOf(JSON.parse(text));
    const formats = [1, ...this.migrations.map((_, at) => at + 2)];
    if (Number(format) > formats.length) this.trouble = 'newer';
    const due = this.migrations.slice(oneOf(format, formats) - 1);
    return this.read(due.reduce((older, migrate) => migrate(older), data));
  }

  private write(): void {
    if (localStorage.getItem(this.key) !== this.text) {
      this.trouble = 'apart';
      return;
    }
    const text = JSON.stringify({ format: this.migrations.length + 1, data: this.value });
    localStorage.setItem(this.key, text);
    [this.text, this.trouble, this.isAhead] = [text, undefined, false];
  }
}

/** As `useState`, for a value that outlasts the view. */
export function useStore<Value>(store: Store<Value>): [Value, (value: Value) => void] {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const listener = (): void => {
      redraw(undefined);
    };
    store.listeners.add(listener);
    return (): void => void store.listeners.delete(listener);
  }, [store]);
  const { value } = store;
  return [
    value,
    (next): void => {
      store.change(value, next);
    },
  ];
}
