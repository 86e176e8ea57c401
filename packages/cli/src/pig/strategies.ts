import { holdAt, type Strategy } from '@lab/pig';
import { Failure, Status } from '../terminal/failure.ts';
import { quote } from '../terminal/text.ts';

export function loadStrategy(name: string): Strategy {
  const points = /^hold(\d+)$/i.exec(name)?.[1];
  if (points !== undefined) return holdAt(Number(points));
  throw new Failure(`${quote(name)} is not a strategy. Give one like hold20.`, Status.usage);
}
