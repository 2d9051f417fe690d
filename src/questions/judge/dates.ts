import { rewritten, type Rewrite } from './rewriting';

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const MONTH = `(${MONTHS.map((month) => `${month}|${month.slice(0, 3)}`).join('|')}|sept)\\b`;

const DATES: readonly Rewrite[] = [
  // March and May are left whole, since Mar is another word.
  [
    /^(jan|feb|apr|aug|sep|oct|nov|dec)(?:uary|ruary|il|ust|t|tember|ober|ember)$/g,
    (_, month) => month,
  ],
  [/^(mon|tue|wed|thu|fri)(?:s|rs?|day|sday|nesday|rsday)$/g, (_, day) => day],
  [
    new RegExp(`\\b${MONTH} (?:the )?(\\d\\d?)(?:th)?\\b`, 'g'),
    (_, month, day) => `${day} ${month}`,
  ],
  [new RegExp(`(?<=\\d)(?:th)? (?:of )?${MONTH}`, 'g'), (_, month) => ` ${month.slice(0, 3)}`],
  [
    /^0?(\d\d?) ÷ (\d\d?) ÷ (\d{4})$/g,
    (whole, day, month, year) => {
      const name = MONTHS[Number(month) - 1];
      return name ? `${day} ${name.slice(0, 3)} ${year}` : whole;
    },
  ],
  // 3.30 may be a time, but 1.25 is more likely to be mistaken for the ratio 1:25.
  [/^([2-9]|1\d|2[0-3]|1(?=⋅30))⋅([0-5]\d)$/g, (_, hour, minutes) => `${hour} ∶ ${minutes}`],
  [/ ∶ 00(?= [ap] ?m$)| oclock$/g, () => ''],
];

/** July the 4th is 4 Jul, and 3.30 is 3:30. Dates in figures have the day first. */
export function asDateOrTime(words: readonly string[]): string[] {
  return rewritten(words, DATES);
}
