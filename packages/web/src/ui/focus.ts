import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** For a view's main control. The button that led here is gone, and the keyboard must not be lost with it. */
export function useFirstFocus<Target extends HTMLElement>(): RefObject<Target> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => target.current?.focus({ preventScroll: true }), []);
  return target;
}
