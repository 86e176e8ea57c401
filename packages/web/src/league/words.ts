/** The page's labels for the libraries' options. */
export const LABELS = {
  nameColumn: 'Names',
  gameColumns: 'Games',
  columns: 'Columns',
  encoding: 'Encoding',
  sheet: 'Tab',
  show: 'Show',
  aliases: 'Aliases',
  adjustments: 'Rulings',
  fromWeek: 'Points count from',
} as const;

/** The libraries name their options in backticks, where the page has fields. */
export function withLabels(message: string): string {
  // The values to pick from are in a list below the message.
  const short = message
    .replace(/ with `where`, such as .*/, ' by picking it below.')
    .replace(' for `where`', '');
  return short.replace(/`(\w+)`/g, (whole, option: string) =>
    Object.hasOwn(LABELS, option) ? `“${LABELS[option as keyof typeof LABELS]}”` : whole,
  );
}

const SAVE_AS = 'Save the scores from your spreadsheet as .xlsx or CSV, and drop that.';
const DATA = `It is a program’s own data. ${SAVE_AS} A league’s settings open with “Load settings”.`;

/** By the type that the browser gives a file. */
const NO_SHEETS = [
  [
    /^image\//,
    'It is a picture, and scores cannot be read from one. Type them into a spreadsheet, and drop that.',
  ],
  [/^(video|audio)\//, `It is a recording, not a spreadsheet. ${SAVE_AS}`],
  [
    /pdf|msword|wordprocessing|presentation|powerpoint|opendocument\.text/,
    `It is a document, not a spreadsheet. ${SAVE_AS}`,
  ],
  [/json/, DATA],
] as const;

export function whyNoSheet({ type }: File): string | undefined {
  return NO_SHEETS.find(([pattern]) => pattern.test(type))?.[1];
}

/** Two of the reasons why a file does not open speak to programmers. */
export function inPlainWords(message: string): string {
  if (message.startsWith('JSON')) return DATA;
  if (!message.startsWith('It is a binary file')) return message;
  return `It is not a kind of file that this page reads. ${SAVE_AS}`;
}

/** `+2`, `-2`. */
export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}
