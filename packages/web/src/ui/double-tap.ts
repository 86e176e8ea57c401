// One gesture presses one button, or one cell of a board, once, on every route.

/** A double tap is quicker than this, and two taps that are each meant are slower. */
const DOUBLE_TAP_MS = 350;
/** A finger does not land twice on the very same spot. */
const SLIP_PX = 8;

function isUnder({ clientX: x, clientY: y }: MouseEvent, button: Element): boolean {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) <= SLIP_PX;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Drops the second half of a double tap or click, and the repeats of a held Enter. It goes by place,
 * since the first tap may put another button under the finger. A tap elsewhere, and a key that is
 * pressed again, count however soon they come.
 */
export function ignoreDoubleTaps(): void {
  let first: MouseEvent | undefined;
  const onClick = (tap: MouseEvent): void => {
    const button = tap.target instanceof Element && tap.target.closest('button, [role=gridcell]');
    // A click that comes from a key or a script has no `detail`.
    if (!button || tap.detail === 0) return;
    if (first && tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS && isUnder(first, button))
      drop(tap);
    else first = tap;
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === 'Enter' && event.target instanceof HTMLButtonElement)
      drop(event);
  };
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKey, { capture: true });
}
