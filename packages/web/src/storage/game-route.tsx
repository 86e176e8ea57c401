// The route of a game that is kept as its settings and its moves: a form, and then the game.
import type { ComponentType, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useStore, type Store } from './store.ts';
import { StorageWarning } from './warning.tsx';
import { download } from '../ui/download.ts';
import { Heading } from '../ui/heading.tsx';
import { NewGame } from '../ui/setup.tsx';

/** `moves` is `null` between games. */
export type Kept<Settings, Move> = Settings & { readonly moves: readonly Move[] | null };

export interface SetupProps<Settings> {
  readonly last: Settings;
  readonly onStart: (settings: Settings) => void;
}

export interface GameProps<Settings, Game, Move> {
  readonly settings: Settings;
  readonly positions: readonly Game[];
  readonly moves: readonly Move[];
  readonly onMoves: (moves: readonly Move[]) => void;
}

export function GameRoute<Settings, Game, Move>(props: {
  readonly title: string;
  readonly tagline: string;
  readonly rules: readonly string[];
  readonly describe: (settings: Settings) => string;
  readonly store: Store<Kept<Settings, Move>>;
  /** The library's record of the game, which is both replayed and downloaded. */
  readonly recordOf: (settings: Settings, moves: readonly Move[]) => { readonly game: string };
  readonly replay: (record: unknown) => Game[];
  readonly isOver: (game: Game) => boolean;
  readonly Setup: ComponentType<SetupProps<Settings>>;
  readonly GameView: ComponentType<GameProps<Settings, Game, Move>>;
}): JSX.Element {
  const { title, tagline, rules, describe, store, recordOf, replay, isOver, Setup, GameView } =
    props;
  const [kept, keep] = useStore(store);
  const { moves } = kept;
  const record = recordOf(kept, moves ?? []);
  const positions = useMemo(() => replay(record), [kept]);
  const isUnfinished = positions.length > 1 && !positions.some(isOver);
  const onMoves = (next: readonly Move[] | null): void => keep({ ...kept, moves: next });
  return (
    <>
      <Heading title={title} detail={moves ? describe(kept) : tagline}>
        {moves && <NewGame isUnfinished={isUnfinished} onClear={() => onMoves(null)} />}
      </Heading>
      <StorageWarning store={store} />
      {moves ? (
        <GameView settings={kept} positions={positions} moves={moves} onMoves={onMoves} />
      ) : (
        <Setup last={kept} onStart={(settings) => keep({ ...settings, moves: [] })} />
      )}
      <details class="panel">
        <summary>Rules</summary>
        <div class="stack">
          {rules.map((paragraph) => (
            <p>{paragraph}</p>
          ))}
        </div>
      </details>
      {moves && (
        <div class="row">
          <button onClick={() => download(`${record.game}.json`, JSON.stringify(record))}>
            Download the game
          </button>
        </div>
      )}
    </>
  );
}
