import { library } from '../../tsup.library.ts';

export default library({
  index: 'src/index.ts',
  solver: 'src/solver/index.ts',
  arbitraries: 'src/arbitraries/index.ts',
  cases: 'src/cases/index.ts',
});
