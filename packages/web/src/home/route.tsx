import './home.css';
import type { JSX } from 'preact';
import { ART } from '../ui/art.tsx';
import { RULES } from '../ui/rules.ts';

const WAYS = [
  {
    name: 'bowling',
    title: 'Keep score',
    offer: 'Bowling, for up to twelve',
    rules:
      'Ten frames, each of two balls at ten pins. All ten with one ball is a strike, and adds your next two balls. All ten with both is a spare, and adds the next one.',
  },
  {
    name: 'pig',
    title: 'Play Pig',
    offer: 'A dice game of nerve',
    rules: RULES.pig[0],
  },
  {
    name: 'entrap',
    title: 'Play Entrap',
    offer: 'A duel for space',
    rules: RULES.entrap[0],
  },
  {
    name: 'league',
    title: 'Run a league',
    offer: 'From spreadsheet to standings',
    rules:
      'Drop in the sheet that your bowling league already keeps. Get the standings, the matches and next week’s handicaps, ready to print and pin up.',
  },
] as const;

export function Home(): JSX.Element {
  return (
    <>
      <div class="hero">
        <h1>Three classic games, and a league’s weekly sheet</h1>
        <p class="soft">
          It is all in this one page. It works offline, keeps your games in this browser, and sends
          nothing anywhere.
        </p>
      </div>
      <div class="ways">
        {WAYS.map(({ name, title, offer, rules }) => (
          <article class="panel">
            {ART[name]}
            <div>
              <p class="label">{offer}</p>
              <h2>
                <a href={`#/${name}`}>{title}</a>
              </h2>
              <p class="soft">{rules}</p>
            </div>
          </article>
        ))}
      </div>
    </>
  );
}
