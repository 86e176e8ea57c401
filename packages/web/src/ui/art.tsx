// The games' pieces, drawn once for the games and for the pictures that lead to them.
import './art.css';
import type { JSX } from 'preact';

export function Pin(): JSX.Element {
  return (
    <svg class="pin" viewBox="0 0 40 110" aria-hidden="true">
      <path
        class="body"
        d="M20 2c6 0 9.5 5 9.5 11 0 7-4.5 12-4.5 20 0 12 13 22 13 42 0 13-4 24-8 33H10C6 99 2 88 2 75c0-20 13-30 13-42 0-8-4.5-13-4.5-20C10.5 7 14 2 20 2z"
      />
      <path class="shade" d="M27 43c4 9 10.5 17 10.5 32 0 13-4 24-8 32.5h-5C32 90 35 68 27 43z" />
      <path class="stripes" d="M14.4 28h11.2M14.8 35h10.4" />
    </svg>
  );
}

/** Where each face has its pips, on a grid of nine. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

/** A die that has not been rolled is blank. */
export function Die({ face }: { face?: number }): JSX.Element {
  return (
    <svg
      class="die"
      viewBox="0 0 60 60"
      role="img"
      aria-label={`A die showing ${face ?? 'nothing'}`}
    >
      <rect x="1" y="1" width="58" height="58" rx="12" />
      {Array.from(face ? PIPS[face - 1] : '', Number).map((place) => (
        <circle
          class={face === 1 ? 'one' : undefined}
          cx={15 + 15 * (place % 3)}
          cy={15 + 15 * Math.floor(place / 3)}
          r={face === 1 ? 8 : 5}
        />
      ))}
    </svg>
  );
}

export const ART = {
  bowling: (
    <div class="art wood" aria-hidden="true">
      <Pin />
      <Pin />
      <Pin />
    </div>
  ),
  pig: (
    <div class="art felt" aria-hidden="true">
      <Die face={5} />
      <Die face={1} />
    </div>
  ),
  entrap: (
    <div class="art squares" aria-hidden="true">
      <svg viewBox="0 0 7 4">
        <path class="lines" d="M0 1h7M0 2h7M0 3h7M1 0v4M2 0v4M3 0v4M4 0v4M5 0v4M6 0v4" />
        <path class="player" d="M.5 3.5v-2l1-1h1l1 1" />
        <path class="computer" d="M6.5.5v1l-1 1v1h-2l-1-1" />
        <circle class="player" cx="3.5" cy="1.5" r=".3" />
        <rect class="computer" x="2.22" y="2.22" width=".56" height=".56" rx=".06" />
      </svg>
    </div>
  ),
  league: (
    <div class="art podium" aria-hidden="true">
      <span>2</span>
      <span>1</span>
      <span>3</span>
    </div>
  ),
} as const;
