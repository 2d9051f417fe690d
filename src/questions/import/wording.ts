/** Documents and Markdown put these round bold or highlighted text. `tidy` takes them out. */
export const STRONG_ON = '\x02';
export const STRONG_OFF = '\x03';

/** Text on one line, with no padding or invisible characters. */
export function tidy(cell: string): string {
  if (/^[ -~]*$/.test(cell)) return cell.trim();
  return (
    cell
      .replace(/ ?[^\S ]\s*/g, ' ')
      .replace(/\p{Cc}\[[\d;]{0,20}m|[\p{Cc}\p{Cf}]/gu, '')
      // No language stacks so many accents, and sorting them would be slow.
      .replace(/\p{M}{5,}/gu, '\ufffd')
      .normalize('NFC')
      .trim()
  );
}

const ASKING_WORD =
  /^(what|which|who|whose|whom|where|when|why|how)(['’]s)? (?!(I|we|you|they|it|to) )\S+ \S/i;
const ORDER =
  /^(name|give|state|calculate|find|solve|simplify|work out|convert|complete|identify|translate|spell|define|true or false:?) \S+/i;

export function looksLikeQuestion(cell: string): boolean {
  const text = cell.trim();
  return (
    /\?["'”’]?$/.test(text.slice(-2)) ||
    ASKING_WORD.test(text) ||
    (ORDER.test(text) && text.split(' ', 3).length > 2 && !/^\w+ [-–—=:(_]/.test(text))
  );
}

/** The letter of "What 'B' is...". */
export function letterAsked(question: string): string | undefined {
  return /^what ['"\u2018\u201c]?([a-z])['"\u2019\u201d]? /i.exec(question)?.[1]?.toUpperCase();
}

const SECTION =
  /^(round|section|part|unit|topic|week|lesson|level|page|year|grade|quiz|task|exercise|chapter) ?(\d+|[a-e]|one|two|three|four|five|six)\b(?! (is|was|of|has|had)\b)/i;
const FORM_FIELD =
  /^((pupil |student |team |your )?name|date|class|form|score|total|teacher|marks?|instructions?|directions|topic|subject|title|homework|time allowed|note)\s*(:|_|\.{3}|…)/i;

/** "Round 2: Rivers" or "Name: ____": the furniture of a worksheet. */
export function looksLikeTitle(text: string): boolean {
  return !text.includes('?') && (SECTION.test(text) || FORM_FIELD.test(text));
}

/** "[2 marks]" is no part of a question or an answer. */
export function withoutMarks(text: string): string {
  return text.replace(/ ?[[(]\d{1,2} ?(marks?|mks?|points?|pts?)[\])]/gi, '');
}

export function wordCount(text: string): number {
  return text.trim().split(/\s+/).length;
}

/** The share of some items that pass a test. */
export function shareOf<T>(items: readonly T[], test: (item: T, index: number) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}
