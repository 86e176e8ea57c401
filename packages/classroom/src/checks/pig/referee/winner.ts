// Whether a game's end says who won. Each ending is compared with ordinary play and with the other
// side's ending, so that no wording is needed to see that it does. Wording shows only if it says so rightly.
import { plainLines } from '../../plain-lines.ts';
import type { Fault } from '../../suite.ts';
import { adds, otherThan, SIDES, type Side } from './game.ts';
import type { Race } from './goal.ts';
import { faultOf, textAfter, turnsTaken, VOICES } from './story.ts';
import type { Table } from './table.ts';
import { NAME } from './words.ts';

const WINS = /\b(wins?|won|winner|victor\w*|champion|beats?|defeated)\b/i;
const LOSES = /\b(loses?|lost|loser|beaten|(been|were|was|are) defeated)\b/i;
const TITLES = /winner|victor|champion|loser/i;
const DENIES = /\bnot\b|n['’]t\b/i;
const SPOKEN_TO = /^(\p{L}+ )?(computer|cpu|bot|player\W{0,2}(\d|one|two))[,.!]*$/iu;
const NAMES: Readonly<Record<Side, RegExp>> = {
  computer: /\b(computer|cpu|comp|pc|ai|bot|machine|opponent|i)\b/i,
  human: new RegExp(`\\b(you|human|user|${NAME}|player(?!\\W*(\\d|one|two)))\\b`, 'i'),
};

type Labels = (word: string) => Side | undefined;

/** Without its numbers, but for the one that names a player. */
function linesOf(text: string): string[] {
  return plainLines(text)
    .map((line) =>
      line
        .trim()
        .replace(/(?<!player\W{0,2}|\d)\d+/gi, '#')
        .replace(/\s+/g, ' '),
    )
    .filter(Boolean);
}

function labelsIn(text: string): string[] {
  return text.toLowerCase().match(/player\W{0,2}(\d|one|two)\b/g) ?? [];
}

/** Which side is "Player 1": the one beside whose rolls the program puts that, and never the other's. */
function labelsOf({ played }: Table): Labels {
  const [human, computer] = SIDES.map((side) => {
    const lines = played.flatMap((game) =>
      game.turns
        .filter((turn) => turn.side === side && turn.rolls.every(adds))
        .slice(0, 1)
        .map((turn) => linesOf(textAfter(game, turn, 1)).at(0) ?? ''),
    );
    return new Set(lines.flatMap(labelsIn));
  });
  return (word) =>
    human.has(word) === computer.has(word) ? undefined : human.has(word) ? 'human' : 'computer';
}

function sideIn(words: string, labels: Labels): Side | undefined {
  return (
    labelsIn(words).map(labels).find(Boolean) ??
    (['computer', 'human'] as const).find((side) => NAMES[side].test(words))
  );
}

/** In "Computer, you won!" and "You win, Player 2!", "you" becomes the one who is spoken to. */
export function clausesOf(line: string): string[] {
  const clauses = line.split(/(?<=[.!?,;])\s|\b(?:and|but)\b/);
  const name = line.includes(',') && clauses.find((clause) => SPOKEN_TO.test(clause));
  return name ? clauses.map((clause) => clause.replace(/\byou\b/i, name)) : clauses;
}

/** Whom a clause calls the winner, if it is in words that are known. */
export function claimOf(clause: string, labels: Labels): Side | undefined {
  const losing = LOSES.exec(clause);
  const verb = losing ?? WINS.exec(clause);
  if (!verb || clause.endsWith('?')) return undefined;
  // A name that comes after is the subject in "The winner is Ada", but not in "Watson beat you".
  const after = TITLES.test(verb[0]) ? clause.slice(verb.index) : '';
  const side = sideIn(clause.slice(0, verb.index), labels) ?? sideIn(after, labels);
  return side && Boolean(losing) !== DENIES.test(clause) ? otherThan(side) : side;
}

function endingOf({ played, side }: Race): string[] {
  const last = turnsTaken(played).findLastIndex((turn) => turn.side === side);
  return last < 0 ? [] : linesOf(textAfter(played, played.turns[last]));
}

/** @param wins - Games that each side has won. */
export function judgeWinner(
  table: Table,
  wins: Record<Side, readonly Race[]>,
): { fault?: Fault; note?: string } {
  const ordinary = new Set(
    table.played
      .filter(
        ({ turns, transcript }) =>
          transcript.outcome === 'went on' &&
          turns.every(({ score }) => score < table.ways.ceiling),
      )
      .flatMap(({ transcript }) => linesOf(transcript.run.stdout)),
  );
  const labels = labelsOf(table);
  let isUnderstood = true;
  for (const won of [...wins.human, ...wins.computer]) {
    const { side, played } = won;
    const rivals = wins[otherThan(side)].map(endingOf);
    const news = endingOf(won).filter((line) => !ordinary.has(line));
    const own = news.filter((line) => !rivals.every((lines) => lines.includes(line)));
    const claims = own.flatMap(clausesOf).map((clause) => claimOf(clause, labels));
    // "The winner is" may stand above a name, on a line that both endings share.
    const heading = news.find((line) => !own.includes(line) && WINS.test(line));
    if (heading && !claims.some(Boolean)) claims.push(claimOf(`winner ${own[0]}`, labels));
    const isWrong = claims.includes(otherThan(side)) && !claims.includes(side);
    if (isWrong || own.length === 0) {
      const { who, whom } = VOICES[side];
      const silence =
        news.length === 0
          ? 'But it says nothing of that.'
          : `But it says nothing that it does not also say when ${whom} lost.`;
      return {
        fault: faultOf(played, {
          expected: `${who} won, with ${won.points}. The program should say so.`,
          actual: isWrong ? `But it says that ${VOICES[otherThan(side)].whom} won.` : silence,
        }),
      };
    }
    isUnderstood &&= claims.includes(side);
  }
  return isUnderstood
    ? {}
    : {
        note: 'Its last words differ with the winner, but the check does not know them, so it cannot see a swap.',
      };
}
