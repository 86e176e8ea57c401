import { expect, test } from 'vitest';
import { zipOf } from '../../../cli/test/class.ts';
import { placed, studentsIn } from './download.ts';

test.each([
  [
    'Canvas',
    {
      'byronada_LATE_7_1000_main-1.js': 'new',
      'byronada_LATE_7_999_main.js': 'old',
      'leebo_8_50_work.zip': zipOf({ 'lab/a.js': 'zip', '__MACOSX/lab/b.js': 'x' }),
      'wuli_9_text.html': '',
      'LATE_41_7001_a_1_2_b.js': 'nameless',
    },
    [
      ['byronada', '7', ['main.js < main-1.js: new']],
      ['leebo', '8', ['a.js < work.zip/lab/a.js: zip']],
      ['wuli', '9', []],
      ['41', '41', ['a_1_2_b.js < a_1_2_b.js: nameless']],
    ],
  ],
  [
    'Moodle',
    {
      'lab/Zoë B_7_assignsubmission_file/a.js': 'folder',
      'lab/Zoë B_7_assignsubmission_onlinetext/b.js': 'text',
      'lab/Zoe\u0308 B_8_assignsubmission_file_a.js': 'flat',
      'lab/Default group_assignsubmission_file/a.js': 'default',
      'lab/Team 2-Bo Lee_9_assignsubmission_file_/a.js': 'older',
    },
    [
      ['Zoë B', '7', ['a.js < a.js: folder']],
      ['Zoë B', '8', ['a.js < a.js: flat']],
      ['Default group', undefined, ['a.js < a.js: default']],
      ['Team 2-Bo Lee', '9', ['a.js < a.js: older']],
    ],
  ],
  [
    'Blackboard',
    {
      'Lab_4_a_lee_attempt_2024-10-02-08-00-00.txt': 'Name: A Lee',
      'Lab_4_a_lee_attempt_2024-10-01-08-00-00_new.js': 'new',
      'Lab_4_a_lee_attempt_2024-10-01-08-00-00.txt': 'Name: A Lee',
      'Lab_4_a_lee_attempt_2024-09-30-23-00-00_old.js': 'old',
      'Lab_4_b_lee_Tentative_2024-09-30-23-00-00_a_b.js': 'other',
    },
    [
      ['a_lee', 'a_lee', ['new.js < new.js (2024-10-01-08-00-00): new']],
      ['b_lee', 'b_lee', ['a_b.js < a_b.js: other']],
    ],
  ],
  [
    'Brightspace',
    {
      'index.html': '',
      '7-55 - Ada Byron - Oct 1, 2024 105 PM/new.js': 'new',
      '7-55 - Ada Byron - Oct 1, 2024 1259 PM/noon.js': 'noon',
      '7-55 - Ada Byron - Sep 30, 2024 1126 PM/old.js': 'old',
      '8-55 - Bo Lee- 3 October, 2024 926 AM - a - b.js': 'flat',
      '9-55 - Fall 2024 - Cy Wu - 3 oct. 2024 926/a.js': 'group',
      '10-55 - Di Smith-Lee - ٣ أكتوبر ٢٠٢٤/a.js': 'unread',
    },
    [
      ['Ada Byron', '7', ['new.js < new.js (Oct 1, 2024 105 PM): new']],
      ['Bo Lee', '8', ['a - b.js < a - b.js: flat']],
      ['Fall 2024 - Cy Wu', '9', ['a.js < a.js: group']],
      ['Di Smith-Lee', '10', ['a.js < a.js: unread']],
    ],
  ],
])('the last work of each student is found in a download from %s', async (system, files, all) => {
  const students = await studentsIn(files);
  const found = students.map(async (one) => [one.name, one.id, await placed(one)]);
  expect(await Promise.all(found)).toEqual(all);
  expect(students.map((one) => [one.system, one.anonymous])).toEqual(
    all.map(() => [system, undefined]),
  );
});

test("Canvas's anonymous ids are marked as such, even when all digits", async () => {
  const files = {
    'anon_aB3x9_70_a.js': '',
    'LATE_anon_12345_71_a.js': '',
    'anon_Zz1Zz_text.html': '',
  };
  expect(await studentsIn(files)).toMatchObject([
    { name: 'anon_aB3x9', id: 'aB3x9', anonymous: true, late: false },
    { name: 'anon_12345', id: '12345', anonymous: true, late: true },
    { name: 'anon_Zz1Zz', anonymous: true, files: [] },
  ]);
});
