// No balls: Bowler,Score or Game1,Game2,Game3.
import type { HeadedLayout } from '../layout.ts';
import { tableReader } from '../table.ts';
import { totalColumns } from '../totals.ts';

export const totalsOnly: HeadedLayout = (header) => {
  // A row with numbers of its own is data, such as a footer named Total.
  const isData = header.some((cell) => /^\d{2,}([.,]\d+)?$/.test(cell) && Number(cell) > 12);
  return totalColumns(header).length > 0 && !isData ? tableReader(header, []) : undefined;
};
