import { check, formatMove, isOver, territory, toMove, winner } from '@lab/entrap';
import type { Game, Move, Side } from '@lab/entrap';
import type { Level } from '@lab/entrap/engine';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { TaskStatus } from '../worker/status.tsx';
import { useTask } from '../worker/task.ts';
import { Hints, marksOfFinding, marksOfHints, ReviewView, type Finding } from './advice.tsx';
import { Board, Piece } from './board.tsx';
import { namesOf, type Settings } from './kept.ts';

interface Props {
  readonly settings: Settings;
  readonly positions: readonly Game[];
  readonly moves: readonly Move[];
  readonly onMoves: (moves: readonly Move[]) => void;
}

const SIDES: readonly Side[] = ['player', 'computer'];

function headline(names: Readonly<Record<Side, string>>, game: Game): string {
  const name = names[winner(game) ?? toMove(game)];
  if (isOver(game)) return `${name} ${name === 'You' ? 'win' : 'wins'}!`;
  return name === 'You' ? 'Your move' : `${name}’s move`;
}

function Toggle({
  label,
  state: [isOn, set],
}: {
  label: string;
  state: [boolean, (isOn: boolean) => void];
}): JSX.Element {
  return (
    <button aria-pressed={isOn} onClick={() => set(!isOn)}>
      {label}
    </button>
  );
}

export function GameView({ settings, positions, moves, onMoves }: Props): JSX.Element {
  const [names, game] = [namesOf(settings), positions[moves.length]];
  const level: Level | undefined = settings.opponent === 'friend' ? undefined : settings.opponent;
  const isPersons = (at: Game): boolean => !isOver(at) && (!level || toMove(at) === 'player');
  const [cheat, hints, land] = [useState(false), useState(false), useState(false)];
  const [refusal, setRefusal] = useState('');
  const [finding, setFinding] = useState<Finding>();
  useLayoutEffect(() => {
    setRefusal('');
    setFinding(undefined);
    cheat[1](false);
  }, [game]);

  const isComputers = level !== undefined && !isOver(game) && !isPersons(game);
  const reply = useTask(isComputers && (({ entrap }) => entrap.replyTo(game, level)), [game]);
  useEffect(() => {
    if (reply.value) onMoves([...moves, reply.value]);
  }, [reply.value]);
  const ranking = useTask(hints[0] && isPersons(game) && (({ entrap }) => entrap.rankMoves(game)), [
    game,
  ]);
  const review = useTask(
    isOver(game) && (({ entrap }) => entrap.reviewOf(positions[0], moves, level && 'player')),
    [game],
  );

  const moveTo = (cell: Move): Move => (cheat[0] ? { ...cell, cheat: true } : cell);
  const step = (cell: Move): void => {
    const move = moveTo(cell);
    const why = isComputers ? 'It is the computer’s move.' : check(game, move)?.message;
    if (why === undefined) onMoves([...moves, move]);
    else setRefusal(why);
  };
  const lastChoice = positions.slice(0, -1).findLastIndex(isPersons);
  const shown = finding ? positions.slice(0, finding.turn + 1) : positions;
  const owners = land[0] ? territory(shown[shown.length - 1]) : [];
  const last = moves.at(-1);
  return (
    <div class="entrap">
      <Board
        names={names}
        positions={shown}
        isOpen={(cell) => isPersons(game) && !check(game, moveTo(cell))}
        marks={finding ? marksOfFinding(finding) : marksOfHints(ranking.value ?? [])}
        owners={owners}
        home={game[level ? 'player' : toMove(game)]}
        onPick={step}
      />
      <div class="stack">
        <section class="panel stack" aria-label="The game">
          <div class="turn">
            <div role="status">
              <p class="label">
                {last
                  ? `${names[toMove(positions[moves.length - 1])]} went to ${formatMove(last)}`
                  : 'Pick a marked cell'}
              </p>
              <h2>{headline(names, game)}</h2>
            </div>
            <button
              aria-disabled={lastChoice < 0}
              onClick={() => lastChoice >= 0 && onMoves(moves.slice(0, lastChoice))}
            >
              Undo
            </button>
          </div>
          <ul class="sides">
            {SIDES.map((side) => (
              <li>
                <Piece side={side} />
                <span class="name">{names[side]}</span>
                {land[0] && <b>{owners.filter((owner) => owner === side).length} cells</b>}
              </li>
            ))}
          </ul>
          <div class="row">
            {!isOver(game) && <Toggle label="Hints" state={hints} />}
            <Toggle label="Territory" state={land} />
            {level && !isOver(game) && <Toggle label="Cheat" state={cheat} />}
          </div>
          <p class={refusal ? 'refusal' : 'soft small'} role="status">
            {refusal ||
              (cheat[0]
                ? 'Your next move may jump to any free cell.'
                : 'A cell is its row and then its column. The arrow keys and Enter work too.')}
          </p>
          <TaskStatus task={reply} label="Thinking" />
          <TaskStatus task={ranking} label="Ranking the steps" />
          {ranking.value && <Hints ranked={ranking.value} />}
          <TaskStatus task={review} label="Reviewing the game" />
        </section>
        {review.value && (
          <ReviewView
            review={review.value}
            nameAt={(turn) => names[toMove(positions[turn])]}
            shown={finding}
            onShow={(picked) => {
              setFinding(picked);
              scrollTo(0, 0);
            }}
          />
        )}
      </div>
    </div>
  );
}
