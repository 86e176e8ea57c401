// Runs a program on chosen dice and answers, and finds out which of its draws are dice at all.
import type { Play, Request } from '../../../live/host.ts';
import { crashed, ranAway, wasStopped } from '../../../programs/ending.ts';
import { couldBeDie, FAIR_DIE, levelOf, numberAt, type Die } from './die.ts';
import { Questions, type Question } from './questions.ts';
import { isSameGame, Undriveable, type Ask, type Draw, type Transcript } from './transcript.ts';

const MOST_GAMES = 600;
const MOST_HANGS = 8;
const MOST_EVENTS = 2000;
/** After one hang, a game gets this share of the time limit. */
const SHARE_OF_LIMIT = 0.4;
/** The draws at a place that is no die get these in turn, so that a computer that holds by chance does. */
const IDLE_LEVELS = [0.4, 0.9, 0.1, 0.65];
/** For each face, two others. A die makes three different games of them, and a coin only two. */
const NUDGES = [
  [0, 3, 4, 1, 2, 2, 2],
  [0, 5, 5, 5, 5, 4, 4],
];

export interface Script {
  /** The game is abandoned when it wants more. */
  readonly faces: readonly number[];
  /** By default each question gets its first word. */
  readonly answer?: (question: Question, draws: number) => string | undefined;
  /** The faces for a roll that decides who starts. */
  readonly opening?: readonly number[];
}

export class Driver {
  readonly questions: Questions;
  /** What the draws at each place in the program are. One that is not yet known is taken for a die. */
  readonly sites = new Map<string, 'die' | 'idle' | 'opening'>();
  die: Die = FAIR_DIE;
  games = 0;
  /** The first game that was under way when the program broke down. */
  breakdown: Transcript | undefined;
  private hangs = 0;
  private readonly playLive: Play;
  private readonly seconds: number;

  constructor(play: Play, seconds: number, words: readonly string[]) {
    this.playLive = play;
    this.seconds = seconds;
    this.questions = new Questions(words);
  }

  /** A draw whose value changes nothing is no die: programs roll their dice as they make them. */
  async play(script: Script): Promise<Transcript> {
    const transcript = await this.run(script);
    const { draws, asks, outcome } = transcript;
    for (const [index, { question, word }] of asks.entries()) {
      if (question.reads || !/^\p{L}{2}/u.test(word)) continue;
      question.reads = (await this.spills(script, transcript, index)) ? 'letter' : 'word';
      if (question.reads === 'word') continue;
      question.words = [...new Set(question.words.map((one) => one.slice(0, 1)))];
      return this.play(script);
    }
    for (const [index, { site }] of draws.entries()) {
      const hasShown = outcome === 'ended' || asks.filter((ask) => ask.draws > index).length > 1;
      if (this.sites.has(site) || !hasShown || outcome === 'broke') continue;
      const isDie = await this.matters(script, transcript, index);
      this.sites.set(site, isDie ? 'die' : 'idle');
      if (!isDie) return this.play(script);
    }
    return transcript;
  }

  /** Whether the game shows it when the die numbered `index` is another. */
  async matters(script: Script, transcript: Transcript, index: number): Promise<boolean> {
    const games = [transcript];
    for (const nudge of NUDGES) {
      const faces = script.faces.with(index, nudge[script.faces[index]]);
      const game = await this.run({ ...script, faces });
      if (games.some((other) => isSameGame(game, other))) return false;
      games.push(game);
    }
    return true;
  }

  /**
   * Whether the answer numbered `index` is read by the letter, so that the rest of it answers the next
   * questions. Then its first letter alone leads the same way, but to a question sooner.
   */
  private async spills(script: Script, whole: Transcript, index: number): Promise<boolean> {
    const { question, word, draws } = whole.asks[index];
    let asked = 0;
    const cut = await this.run({
      ...script,
      answer: (...place) => (asked++ === index ? word[0] : script.answer?.(...place)),
    });
    const next = cut.asks.at(index + 1);
    if (!next || (next.question === question && next.draws === draws)) return false;
    const [short, long] = [cut, whole].map(({ run, asks }) =>
      run.stdout.slice(asks[index].at + asks[index].word.length, asks.at(index + 1)?.at),
    );
    return long !== short && long.startsWith(short);
  }

  /** @throws `Undriveable` when too many games have been tried. */
  async run({ faces, answer, opening = [5, 3, 2, 2] }: Script): Promise<Transcript> {
    const draws: Draw[] = [];
    const asks: Ask[] = [];
    let stopped: Transcript['outcome'] | undefined;
    const idle: string[] = [];
    let openers = 0;

    const levelFor = (bound: number, { site, screen }: Request): number | undefined => {
      const kind = couldBeDie(bound) ? (this.sites.get(site) ?? 'die') : 'idle';
      if (kind === 'idle') {
        const earlier = idle.filter((other) => other === site).length;
        return idle.push(site) > MOST_EVENTS
          ? undefined
          : IDLE_LEVELS[earlier % IDLE_LEVELS.length];
      }
      if (kind === 'opening') return levelOf(opening[openers++ % opening.length], this.die);
      if (draws.length === faces.length) return undefined;
      return levelOf(faces[draws.push({ site, at: screen.length }) - 1], this.die);
    };
    const wordFor = (question: Question): string | undefined => {
      const earlier = asks.filter((ask) => ask.question === question);
      question.recurs ||= earlier.some((ask) => ask.draws < draws.length);
      // To be asked again with no roll between is to have been refused.
      const refused = earlier.filter((ask) => ask.draws === draws.length).map(({ word }) => word);
      const chosen = answer?.(question, draws.length);
      const words = [
        (question.reads === 'letter' ? chosen?.slice(0, 1) : chosen) ?? [],
        question.words,
      ].flat();
      return asks.length < MOST_EVENTS ? words.find((word) => !refused.includes(word)) : undefined;
    };
    const reply = (request: Request): string | undefined => {
      const { bound, site, screen } = request;
      if (bound !== undefined) {
        const level = levelFor(bound, request);
        if (level === undefined) stopped = 'went on';
        return level === undefined ? undefined : String(numberAt(level, bound));
      }
      const last = asks.at(-1);
      const text = screen.slice(last ? last.at + last.word.length : 0);
      const question = this.questions.identify(text, site, last?.question);
      const isNewGame = question.role === 'opening' && draws.length > 0;
      const word = isNewGame ? undefined : wordFor(question);
      if (word === undefined) stopped = isNewGame ? 'ended' : 'stalled';
      else asks.push({ question, word, draws: draws.length, at: screen.length });
      return word;
    };

    const run = await this.playLive(reply, this.seconds * (this.hangs > 0 ? SHARE_OF_LIMIT : 1));
    const outcome = stopped ?? (crashed(run) || wasStopped(run) ? 'broke' : 'ended');
    const transcript = { run, draws, asks, outcome };
    if (outcome === 'broke' && draws.length > (asks.at(-1)?.draws ?? 0))
      this.breakdown ??= transcript;
    if (ranAway(run)) this.hangs++;
    if (++this.games > MOST_GAMES || this.hangs > MOST_HANGS)
      throw new Undriveable(`It was given up after ${this.games} games.`, transcript);
    return transcript;
  }
}
