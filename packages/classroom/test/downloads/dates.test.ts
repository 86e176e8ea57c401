import { expect, test } from 'vitest';
import { readingsOf } from '../../src/downloads/dates.ts';

test.each([
  ['Sep 24, 2024 926 PM', '09-24T21:26'],
  ['Sep 24, 2024 1205 AM', '09-24T00:05'],
  ['Sept. 24, 2024 12_05\u202fp.m.', '09-24T12:05'],
  ['24 août 2024 21h26', '08-24T21:26'],
  ['3 fe\u0301vr. 2024 21 h 26', '02-03T21:26'],
  ['3 juil. 2024 926', '07-03T09:26'],
  ['3 de dic. de 2024 926 p. m.', '12-03T21:26'],
  ['3 ene 2024 926 a. m.', '01-03T09:26'],
  ['3 de outubro de 2024 às 2126', '10-03T21:26'],
  ['3 mrt 2024 0005', '03-03T00:05'],
  ['3. März 2024 21.26', '03-03T21:26'],
  ['3 Ağustos 2024 2126', '08-03T21:26'],
  ['2024年9月3日 午後 926', '09-03T21:26'],
  ['2024-09-03-21-26-07', '09-03T21:26:07'],
])('%s is read', (date, time) =>
  expect(readingsOf(date)).toEqual(Array(2).fill(Date.parse(`2024-${time}Z`))),
);

test.each([
  '3 jui 2024 926',
  '3 Foo 2024 926',
  '3 mai 2024 926 xx',
  '3 mai 2024',
  '9242024 926',
  '',
])('%j is not guessed at', (date) => expect(readingsOf(date)).toEqual([NaN, NaN]));

test.each(['cy', 'da', 'de', 'en', 'es', 'fr', 'hi', 'nl', 'pt', 'sv', 'tr'])(
  'every month is read in %s',
  (locale) => {
    for (const style of ['long', 'short'])
      for (let month = 0; month < 12; month++) {
        const time = Date.UTC(2024, month, 5, 21, 26);
        const name = new Date(time).toLocaleString(locale, { month: style, timeZone: 'UTC' });
        expect(readingsOf(`5 ${name} 2024 2126`), name).toEqual([time, time]);
      }
  },
);
