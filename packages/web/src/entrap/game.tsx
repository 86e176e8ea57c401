import {
  check,
  formatMove,
  isLegal,
  isOver,
  seatToMove,
  territory,
  toMove,
  winner,
} from '@lab/entrap';
import type { Game, Move, Side } from '@lab/entrap';
import type { Level, Mistake } from '@lab/entrap/engine';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { GameProps } from '../storage/game-route.tsx';
import { Toggle } from '../ui/toggle.tsx';
import { TaskStatus } from '../ui/task-status.tsx';
import { useTask } from '../worker/task.ts';
import { Hints, marksOfFinding, marksOfHints, ReviewView } from './advice.tsx';
import { Board, Piece } from './board.tsx';
import { namesOf, type Settings } from './kept.ts';

type Props = GameProps<Settings, Game, Move>;

const SIDES: readonly Side[] = ['player', 'computer'];

function headline(names: Readonly<Record<Side, string>>, game: Game): string {
  const name = names[winner(game) ?? toMove(game)];
  if (isOver(game)) return `${name} ${name === 'You' ? 'win' : 'wins'}!`;
  return name === 'You' ? 'Your move' : `${name}’s move`;
}

/** The library knows the sides only as the player and the computer, so the ending is told here, by name. */
function refusalOf(
  names: Readonly<Record<Side, string>>,
  game: Game,
  move: Move,
): string | undefined {
  if (!isOver(game)) return check(game, move)?.message;
  const loser = names[toMove(game)];
  return `The game is over: ${loser === 'You' ? 'you are' : `${loser} is`} entrapped.`;
}

export function GameView({ settings, positions, moves, onMoves }: Props): JSX.Element {
  const [names, game] = [namesOf(settings), positions[moves.length]];
  const level: Level | undefined = settings.opponent === 'friend' ? undefined : settings.opponent;
  const isPersons = (at: Game): boolean => (level ? seatToMove(at) === 0 : !isOver(at));
  const [cheat, hints, land] = [useState(false), useState(false), useState(false)];
  const [refusal, setRefusal] = useState('');
  const [finding, setFinding] = useState<Mistake>();
  useLayoutEffect(() => {
    setRefusal('');
    setFinding(undefined);
    cheat[1](false);
  }, [game]);

  const isComputers = level !== undefined && seatToMove(game) === 1;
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
    const why = isComputers ? 'It is the computer’s move.' : refusalOf(names, game, move);
    if (why === undefined) onMoves([...moves, move]);
    else setRefusal(why);
  };
  const lastChoice = positions.slice(0, -1).findLastIndex(isPersons);
  const shown = finding ? positions.slice(0, finding.turn + 1) : positions;
  const owners = land[0] ? territory(shown[shown.length - 1]) : [];
  const last = moves.at(-1);
  return (
    <div class="panes entrap">
      <Board
        names={names}
        positions={shown}
        isOpen={(cell) => isPersons(game) && isLegal(game, moveTo(cell))}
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
