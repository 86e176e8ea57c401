import { library } from '../../tsup.library.ts';

export default library({
  index: 'src/index.ts',
  sheets: 'src/sheets/index.ts',
  league: 'src/league-sheet/index.ts',
  arbitraries: 'src/arbitraries/index.ts',
});
