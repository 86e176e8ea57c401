// In this process, since grading 3,000 programs would hide the time that matching them takes.
import { ms, race, report } from '../../../scripts/measure.ts';
import { readExport } from '../src/gradebook/export-file.ts';
import { fill, type StudentMark } from '../src/gradebook/fill.ts';

const ASSIGNMENTS = Array.from({ length: 20 }, (_, n) => `Lab ${n} (${700 + n})`);

function fillingFor(size: number): () => void {
  const ids = Array.from({ length: size }, (_, n) => String(1000 + n));
  const earlier = ',15.00'.repeat(ASSIGNMENTS.length - 1);
  const bytes = Buffer.from(
    [
      `Student,ID,SIS Login ID,Section,${ASSIGNMENTS.join(',')}`,
      `    Points Possible,,,${',20.00'.repeat(ASSIGNMENTS.length)}`,
      ...ids.map((id) => `"Byron${id}, Ada",${id},ada${id},CS 1,${earlier}`),
    ].join('\n'),
  );
  const marks = ids.map((id): StudentMark => ({
    name: `byron${id}ada`,
    id,
    system: 'Canvas',
    points: 3,
    outOf: 4,
  }));
  return () => {
    const { entries } = fill(marks, readExport(bytes, 'Lab 0'), {});
    if (entries.some(({ outcome }) => outcome !== 'written')) throw new Error('A mark is missing.');
  };
}

// One small class alone ends before its garbage is collected, and the large one would pay for it.
const smallClasses = Array.from({ length: 10 }, () => fillingFor(300));
const fillAll = (): void => {
  for (const fillOne of smallClasses) fillOne();
};
const [all, many] = race(15, fillAll, fillingFor(3000));
const few = all / smallClasses.length;
report(
  'A gradebook of 3,000 students, read, matched and filled / one of 300',
  many / few,
  { atMost: 12 },
  `${ms(many)} against ${ms(few)}`,
);
