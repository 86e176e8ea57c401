import type { Game } from '../rules/types.ts';
import type { Budget } from './budget.ts';
import { Chambers } from './chambers.ts';
import { Evaluation } from './evaluation.ts';
import { Filling } from './filling.ts';
import { Position } from './position.ts';
import { Table } from './table.ts';
import { Territory } from './territory.ts';

/** The tools that the searches of one analysis share. */
export interface Context {
  readonly budget: Budget;
  readonly position: Position;
  readonly table: Table;
  readonly territory: Territory;
  readonly chambers: Chambers;
  readonly evaluation: Evaluation;
  readonly filling: Filling;
}

export function newContext(game: Game, budget: Budget, table = new Table()): Context {
  const position = new Position(game);
  const territory = new Territory();
  const chambers = new Chambers(position);
  const evaluation = new Evaluation(position, territory, chambers);
  const filling = new Filling(position, chambers, table, budget);
  return { budget, position, table, territory, chambers, evaluation, filling };
}
