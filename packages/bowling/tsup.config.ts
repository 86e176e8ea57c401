import { library } from '../../tsup.library.ts';

export default library({
  index: 'src/index.ts',
  sheets: 'src/sheets/index.ts',
  league: 'src/league/index.ts',
  odds: 'src/odds/index.ts',
  arbitraries: 'src/arbitraries/index.ts',
  cases: 'src/cases/index.ts',
});
