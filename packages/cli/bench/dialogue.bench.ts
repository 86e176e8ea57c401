import { LAB, ms, node, race, report } from '../../../scripts/measure.ts';

const [bare, lab, withFlag] = race(
  101,
  () => node(['-e', '']),
  () => node([LAB, 'bowling'], 'done\n'),
  () => node([LAB, 'bowling', '--echo'], 'done\n'),
);
report('lab bowling / node -e ""', lab / bare, { atMost: 1.45 }, `${ms(lab)} against ${ms(bare)}`);
report('lab bowling --echo / node -e ""', withFlag / bare, null, ms(withFlag));

const bowler = `Ada\n${'5\n'.repeat(21)}`;
const [few, many] = race(
  5,
  () => node([LAB, 'bowling'], bowler.repeat(1000)),
  () => node([LAB, 'bowling'], bowler.repeat(10_000)),
);
report('10,000 bowlers / 1,000', many / few, { atMost: 11 }, `${ms(many)} against ${ms(few)}`);
