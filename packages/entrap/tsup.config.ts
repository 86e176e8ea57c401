import { library } from '../../tsup.library.ts';

export default library({
  index: 'src/index.ts',
  engine: 'src/engine/index.ts',
  arbitraries: 'src/arbitraries/index.ts',
  cases: 'src/cases/index.ts',
});
