// A season from its schedule to its position round. The standings are worked out here, by hand.
import { expect, test } from 'vitest';
import { give, panel, pick, rowsOf } from './sheets.ts';
import { PHONE, visit } from './visit.ts';

/** Each team's two bowlers bowl this, or 10 more in week 4, so the stronger team takes all 4 points. */
const PINS = { Owls: 200, Cats: 180, Pals: 160, Jets: 140 };

/** Fills in a downloaded sheet, as in a spreadsheet. `scoreOf` gives what goes under each game. */
function filled(csv, scoreOf) {
  const [header, ...lines] = csv.replace('\ufeff', '').trim().split(/\r?\n/);
  const headings = header.split(',');
  const rows = lines.map((line, at) => {
    const row = Object.fromEntries(line.split(',').map((cell, column) => [headings[column], cell]));
    row.Bowler ||= `${row.Team} ${at % 2 ? 'anchor' : 'lead'}`;
    return headings.map((heading) => (/^Game/.test(heading) ? scoreOf(row) : row[heading])).join();
  });
  return [header, ...rows].join('\n');
}

test('a secretary runs a season', async () => {
  const { page, press, type, download, sees, texts } = await visit('league', PHONE);
  await press(panel(page, 'Name and settings'), panel(page, 'Schedule'));
  await type('League’s name', 'Monday Doubles');
  await page.getByRole('textbox', { name: 'Teams' }).fill(Object.keys(PINS).join('\n'));
  await type('Rows for each team', '2');
  const schedule = await download('Download the schedule');
  await give(page, { 'schedule.csv': schedule });
  await sees('No week has a score yet');

  // Week 1 is Owls v Jets and Cats v Pals, 2 is Cats v Jets and Owls v Pals, and 3 is the rest.
  // In week 2 the Owls have bowled ahead, and the Pals have not.
  const soFar = ({ Week, Team }) =>
    Week === '3' ? '' : Week === '2' && Team === 'Pals' ? 'postponed' : PINS[Team];
  await give(page, { 'after 2.csv': filled(schedule, soFar) });
  await sees('Monday Doubles: Standings after week 2');
  await rowsOf(page, 'standings').toEqual([
    '1,Cats,8,0,100.0,2160',
    '2,Owls,4,0,100.0,1200',
    '3,Jets,0,8,0.0,1680',
    '4,Pals,0,4,0.0,960',
  ]);
  await sees(/Postponed, week 2: (Owls against Pals|Pals against Owls)/);
  await sees('Next: week 3');
  await rowsOf(page, 'next').toSatisfy(
    (rows) =>
      rows
        .map((row) => row.split(',').slice(1).sort().join())
        .sort()
        .join(' ') === 'Cats,Owls Jets,Pals',
  );

  const season = filled(schedule, ({ Team }) => PINS[Team]);
  await give(page, { 'after 3.csv': season });
  await press(panel(page, 'Rules'));
  await pick(page, 'In week', '3');
  await pick(page, 'For', 'Cats');
  await type('Points, such as -2', '-5');
  await type('Reason', 'Unregistered bowler');
  await press('Add the ruling');
  await texts('.notes p').toEqual(['Ruling, week 3: Cats -5 (Unregistered bowler).']);

  // The ruling puts the Cats (8 - 5) behind the Pals (4).
  const round = filled(await download('Position round'), ({ Team }) => PINS[Team] + 10);
  expect(round.match(/^4,\d,\w+,\w+ lead/gm)).toEqual([
    '4,1,Owls,Owls lead',
    '4,2,Pals,Pals lead',
    '4,3,Cats,Cats lead',
    '4,4,Jets,Jets lead',
  ]);
  await page.reload();
  await give(page, { 'season.csv': season, 'position round.csv': round });
  await rowsOf(page, 'standings').toEqual([
    '1,Owls,16,0,100.0,4860',
    '2,Cats,7,4,63.6,4380',
    '3,Pals,4,12,25.0,3900',
    '4,Jets,0,16,0.0,3420',
  ]);
  await press(panel(page, 'Rules'));
  await pick(page, 'Points count from', 'week 4');
  await rowsOf(page, 'standings').toEqual([
    '1,Owls,4,0,100.0,1260',
    '2,Cats,4,0,100.0,1140',
    '3,Pals,0,4,0.0,1020',
    '4,Jets,0,4,0.0,900',
  ]);
});

test('a legal lineup and another spelling can be set, and taken back', async () => {
  const { page, press, type, sees } = await visit('league', PHONE);
  const rows = ['1,1,Owls,Jon,200', '1,1,Owls,Al,absent', '1,2,Cats,Bo,100', '1,2,Cats,Cy,100'];
  const later = ['2,1,Owls,John,190', '2,1,Owls,Al,150', '2,2,Cats,Bo,100', '2,2,Cats,Cy,100'];
  await give(page, { 'a.csv': ['Week,Lane,Team,Name,Game 1', ...rows, ...later].join('\n') });
  await press(panel(page, 'Rules'));
  await type('Written as', 'Jon');
  await type('Is really', 'John');
  await press('Add the spelling');
  await pick(page, 'Bowler', 'John');
  await page.getByRole('img', { name: 'Scores: 200, 190', exact: true }).waitFor();
  await type('Written as', 'John');
  await type('Is really', 'Jon');
  await press('Add the spelling');
  await sees('The aliases lead from');
  await press('Remove Jon is John');
  await rowsOf(page, 'members').toContainEqual('Jon,200,1,200,200,200');
  // Al has no average in week 1, so his absence scores 120.
  await rowsOf(page, 'standings').toContainEqual('1,Owls,4,0,100.0,660');
  await type('Fewest who must bowl', '2');
  await rowsOf(page, 'standings').toContainEqual(expect.stringMatching(/,Owls,2,2,50.0,340$/));
});
