import { folded } from '../../common/text';
import { STRONG_ON, tidy } from './wording';

export interface Choice {
  text: string;
  /** It is starred, ticked, bold or called correct. */
  isMarked: boolean;
}

export interface Verdicts {
  right: string[];
  wrong: string[];
}

export const MOST_CHOICES = 8;
const LETTERS = 'abcdefgh';

const MARK_BEFORE = /^(?:[*✓✔✅☑☒]\ufe0f?|\[x\]|\(x\)) ?/iu;
const MARK_AFTER =
  / ?(?:[*✓✔✅☑←]\ufe0f?|<-{1,3}|[[(][*✓✔x][\])]|[[(](?:correct|right|answer)(?: answer)?!?[\])]|(?:[-–—←✓✔✅]|<-{1,3}) ?correct(?: answer)?)$/iu;
const CROSS = /^(?:[❌✗✘]|\[ ?\]|\( ?\)) ?| ?[❌✗✘]$/gu;

export function choiceOf(cell: string, isStrong = cell.includes(STRONG_ON)): Choice {
  const whole = tidy(cell).replace(CROSS, '');
  const text = whole.replace(MARK_BEFORE, '').replace(MARK_AFTER, '').replace(MARK_AFTER, '');
  return text === ''
    ? { text: whole, isMarked: false }
    : { text, isMarked: isStrong || text !== whole };
}

/** The places that a key such as "2", "1,3", "B)" or "Option B" names. */
export function placesIn(key: string, hasNumbers: boolean): number[] | null {
  const isNamed = /^(option|choice|answer)/i.test(key);
  const marks = key
    .toLowerCase()
    .replace(/(option|choice|answer)s?|\band\b|\bor\b/g, ' ')
    .split(/[ ,;.&/()[\]_]+/)
    .filter(Boolean);
  const form = hasNumbers || isNamed ? /^[\da-h]$/ : /^[a-h]$/;
  if (marks.length === 0 || !marks.every((mark) => form.test(mark))) return null;
  return marks.map((mark) => (/\d/.test(mark) ? Number(mark) - 1 : LETTERS.indexOf(mark)));
}

/** The places of the choices that a key spells out: one, or several with commas between. */
export function placesSpelled(key: string, texts: readonly string[]): number[] | null {
  const known = texts.map(folded);
  const whole = texts.includes(key) ? texts.indexOf(key) : known.indexOf(folded(key));
  if (whole >= 0) return [whole];
  const places = key.split(/[,;|]/, MOST_CHOICES).map((part) => known.indexOf(folded(part.trim())));
  return places.includes(-1) ? null : places;
}

/** "B) Argon", "Argon (B)" or "Argon - it is a noble gas". The words count for more than the letter. */
function placeExplained(key: string, texts: readonly string[]): number[] | null {
  const [, letter, rest = key] = /^(?:option )?\(?([a-h])(?:[.):,]| [-–—(]) ?(.*)/i.exec(key) ?? [];
  const opens = (text: string): boolean =>
    text !== '' &&
    folded(rest).startsWith(folded(text)) &&
    /^(\)|\.?$|[.,:;] | [-–—(])/.test(rest.slice(text.length));
  const place = texts.findIndex(opens);
  if (place >= 0) return [place];
  return letter ? [LETTERS.indexOf(letter.toLowerCase())] : null;
}

function placesMarked(choices: readonly Choice[]): number[] {
  const given = choices.filter(({ text }) => text !== '');
  if (given.every(({ isMarked }) => isMarked)) return [];
  return choices.flatMap(({ isMarked }, place) => (isMarked ? [place] : []));
}

export function hasMarkedChoice(choices: readonly Choice[]): boolean {
  return placesMarked(choices).length > 0;
}

/** Sorts choices by their key, or with none by their marks. A key that names no choice is the answer. */
export function sortChoices(key: string, choices: readonly Choice[], isKeyed: boolean): Verdicts {
  const texts = choices.map(({ text }) => text);
  if (texts.every((text) => text === '')) return { right: [key], wrong: [] };
  const places =
    key === ''
      ? placesMarked(choices)
      : ((isKeyed ? placesIn(key, true) : null) ??
        placesSpelled(key, texts) ??
        placesIn(key, false) ??
        placeExplained(key, texts));
  if (!places) return { right: [key], wrong: [] };
  return {
    right: places.map((place) => texts[place] ?? ''),
    wrong: texts.filter((_, place) => !places.includes(place)),
  };
}

const LETTER_IN_LINE = /(?<=^|[\s?:,;/])([*✓✔✅]? ?)(\(?)([a-h])([.):])(?:\s+|(?<=\)))/giu;

/** Divides "Which? a) One b) Two" into its lead and its choices, each still with its letter. */
export function splitLettered(text: string): { lead: string; choices: string[] } | null {
  const found: RegExpExecArray[] = [];
  const shape = ([, , open, letter = '', close]: RegExpExecArray): string =>
    `${open}${letter === letter.toLowerCase()}${close}`;
  const placeOf = (match: RegExpExecArray): number =>
    LETTERS.indexOf(match[3]?.toLowerCase() ?? '');
  for (const match of text.matchAll(LETTER_IN_LINE)) {
    const last = found.at(-1);
    const follows = last && placeOf(match) === placeOf(last) + 1 && shape(match) === shape(last);
    if (follows) found.push(match);
    else if (found.length < 2 && (placeOf(match) === 0 || match.index === 0))
      found.splice(0, 1, match);
  }
  const [first] = found;
  if (!first || found.length < 2) return null;
  const choices = found.map(({ index }, place) =>
    text
      .slice(index, found[place + 1]?.index)
      .trim()
      .replace(/( or|[,;/|])$/, '')
      .trim(),
  );
  // "A. J. B. Priestley" is a name.
  if (choices.some((choice) => /^\w\. \p{Lu}\.$/u.test(choice))) return null;
  return { lead: text.slice(0, first.index).trim(), choices };
}

export function withoutLetter(choice: string): string {
  return choice.replace(/^([*✓✔✅]? ?)\(?[a-h][.):]\s*/iu, '$1');
}
