import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** For a view's main control. The button that led here is gone, and the keyboard must not be lost with it. */
export function useFirstFocus<Target extends HTMLElement>(): RefObject<Target> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => target.current?.focus({ preventScroll: true }), []);
  return target;
}

/** For a control that can go by itself. If it has the focus then, it hands that to what it stood in. */
export function useHandedOnFocus<Target extends HTMLElement>(): RefObject<Target> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    const leaving = target.current;
    return (): void => {
      if (!leaving?.parentElement || !leaving.contains(document.activeElement)) return;
      leaving.parentElement.tabIndex = -1;
      leaving.parentElement.focus({ preventScroll: true });
    };
  }, []);
  return target;
}
