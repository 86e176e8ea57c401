import { library } from '../../tsup.library.ts';

export default library({
  index: 'src/index.ts',
  csv: 'src/csv.ts',
  decode: 'src/decode.ts',
  limits: 'src/limits.ts',
});
