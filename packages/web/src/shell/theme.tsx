import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { oneOf } from '../storage/shapes.ts';
import { Store, useStore } from '../storage/store.ts';

/** `null` follows the system. */
const store = new Store('theme', null, (data) => oneOf(data, [null, 'light', 'dark'] as const));

export function ThemeSwitch(): JSX.Element {
  const [theme, setTheme] = useStore(store);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme ?? '';
  }, [theme]);
  const flip = (): void => {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    const next = (theme ?? system) === 'dark' ? 'light' : 'dark';
    setTheme(next === system ? null : next);
  };
  return (
    <button class="theme" aria-label="Switch between light and dark" onClick={flip}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="2" />
        <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </button>
  );
}
