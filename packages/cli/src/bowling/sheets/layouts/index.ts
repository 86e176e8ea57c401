// The layouts, in order of preference. A new one is a file beside this, and a line here.
import type { BareLayout, HeadedLayout } from '../layout.ts';
import { ballColumns } from './ball-columns.ts';
import { flatRolls } from './flat-rolls.ts';
import { frameColumns } from './frame-columns.ts';
import { notationColumn } from './notation-column.ts';
import { notationLines } from './notation-lines.ts';
import { totalsOnly } from './totals-only.ts';

export const HEADED: readonly HeadedLayout[] = [
  ballColumns,
  frameColumns,
  notationColumn,
  totalsOnly,
];
export const BARE: readonly BareLayout[] = [flatRolls, notationLines];

export const DESCRIPTIONS = [
  '21 ball columns (Frame1Ball1, ...)',
  'notation in one column, in ten frame columns or as lines (Ada: X 7/ 9- ...)',
  'a name and then a flat list of rolls',
  'totals (Bowler,Score or Game1,Game2,Game3)',
];
