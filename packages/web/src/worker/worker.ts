// The one worker. Whatever may take longer than a frame runs here, and each route brings its own.
import { expose } from 'comlink';
import * as bowling from '../bowling/work.ts';
import * as entrap from '../entrap/work.ts';
import * as league from '../league/work.ts';
import * as pig from '../pig/work.ts';

const work = { bowling, entrap, league, pig };

export type Work = typeof work;

expose(work);
