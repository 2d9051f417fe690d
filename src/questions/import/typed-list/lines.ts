import { splitLettered } from '../choices';
import { withoutMarkdown } from '../documents/markdown';
import { checkLineCount, clipped, LONGEST_CELL } from '../model';
import {
  looksLikeQuestion,
  looksLikeTitle,
  STRONG_OFF,
  STRONG_ON,
  tidy,
  withoutMarks,
} from '../wording';
import { Markers, splitNumbered, type Marker } from './markers';

/** One thing that a list says. A line of the file may hold several, or one may wrap over several. */
export interface Line {
  number: number;
  /** The file's own text, on the first thing that comes from it. */
  source: string;
  role: 'text' | 'answer' | 'heading' | 'note';
  marker: Marker | null;
  /** With a line feed wherever it was wrapped. */
  text: string;
  /** What was bold or highlighted. */
  strong: readonly string[];
  isAfterGap: boolean;
  /** It stands under a heading such as "Answers". */
  isInKey: boolean;
}

type Said = Pick<Line, 'role' | 'marker' | 'text'>;

const ANSWER_WORD =
  '(?:the )?(?:(?:correct|right|model) )?(?:answer|ans|solution|réponse|respuesta|antwort)|correct(?: option| choice)?';
const ANSWER_LABEL = new RegExp(
  `^(?:[-*•] )?[[(]?(?:(?:${ANSWER_WORD}|key|back|definition|meaning|A(?=\\d| [-–=]|:$))(?: ?(\\d{1,5}))?(?: is)? ?(?:[:=.)]|[-–—](?!\\d)|$)|(?:the )?(?:correct )?answer is |→|-+>|=+>|⇒|➡|= )\\s*`,
  'i',
);
const ANSWER_IN_LINE = new RegExp(
  `(?<=[\\s?.])(?:[-–—|/] )?[[(]?(?:(?<=(?:[?.)_:\\t]|[-–—|/[(]) *|  )(?:${ANSWER_WORD}) ?(?:[:=]|[-–—.] )|(?:Answer|ANSWER|Ans|ANS):|(?<=[?.]\\s+(?:[-–—|/] )?\\(?)A:)`,
  'i',
);
const KEY_HEADING =
  /^[^?:]{0,40}?\b(?:answers|answer key|answer sheet|^key|solutions|mark scheme|réponses|lösungen|respuestas)\b[^?:]{0,40}(?::\s*(.*))?$/i;
const NOTE =
  /^(?:[-*•] )?\(?(explanation|feedback|reason|rationale|why|hint|tip|(fun )?fact|source|difficulty|category|points?|options|choices) ?:/i;
const ORNAMENT =
  /^(?:(?![✅✔☑➡❌])\p{Extended_Pictographic}\ufe0f?\s*)+|^[✅✔☑]\ufe0f?\s*(?=(?:correct )?answer)/iu;
const CHOICES_IN_TWO_COLUMNS =
  /^[ \t]{0,9}(a[.)]\s.{1,80}?)\s(c[.)]\s.{1,80})\n[ \t]{0,9}(b[.)]\s.{1,80}?)\s(d[.)]\s.{1,80})$/gim;
/** American papers have a blank before each number, where a key has the right letter. */
const BLANK_BEFORE = /^\s*_+ ?([A-H]?) ?_* ?(?=\d+[.)])/i;
const DIVIDED = / [-–=] |: |\t/;
const WIDTH_OF_A_WRAP = 45;

function strongIn(marked: string): string[] {
  return marked
    .split(STRONG_ON)
    .slice(1)
    .map((piece) => tidy(piece.split(STRONG_OFF)[0] ?? ''))
    .filter(Boolean);
}

function cleaned(marked: string): string {
  const text = marked.split('\t').map(tidy).filter(Boolean).join('\t');
  return withoutMarks(
    text
      .replace(/ {3,}/g, '  ')
      .replace(/^(\d+)\ufe0f?\u20e3/, '$1.')
      .replace(ORNAMENT, ''),
  );
}

/** A question, its choices and its answer may all share a line. */
function piecesOf(text: string, isInKey: boolean): string[] {
  const isQAndA = /^Q\d*[.:)]/.test(text) && !/\sB[.:)]/.test(text);
  const labelled = isQAndA ? text.replace(/(?:(?<=[?.)]) +A[.)]|\sA:) /, ' Answer: ') : text;
  return splitNumbered(labelled, isInKey).flatMap((item) => {
    const at =
      ANSWER_LABEL.test(item) || !/ans|corr|sol|ré|resp|ant|A:/i.test(item)
        ? -1
        : item.search(ANSWER_IN_LINE);
    const lead = at < 0 ? item : item.slice(0, at).trim();
    const lettered = ANSWER_LABEL.test(item) ? null : splitLettered(lead);
    const answer =
      at < 0
        ? ''
        : item
            .slice(at)
            .replace(/^[-–—|/] /, '')
            .replace(/^(\(?)A:/i, '$1Answer:');
    return [lettered?.lead ?? lead, ...(lettered?.choices ?? []), answer].filter(Boolean);
  });
}

function asAnswer(text: string): Said | null {
  const [label, number] = ANSWER_LABEL.exec(text) ?? [];
  if (label === undefined) return null;
  const rest = text.slice(label.length);
  return {
    role: 'answer',
    marker: number ? { kind: 'number', value: Number(number) } : null,
    text: /^[-*• ]*[[(]/.test(label) ? rest.replace(/[\])]\.?$/, '') : rest,
  };
}

/** Whether a line is only the rest of the one above. */
function continues(last: Line, next: Line): boolean {
  if (next.role !== 'text' || last.role === 'heading' || last.text.length > LONGEST_CELL)
    return false;
  if (last.text === '' && last.role !== 'note') {
    const isCaption = last.role === 'text' && last.marker?.kind === 'number';
    return isCaption
      ? next.marker?.kind !== 'number'
      : next.marker?.kind !== 'number' && !looksLikeQuestion(next.text);
  }
  if (next.marker || next.isAfterGap || /[?.!:)\]_]$/.test(last.text)) return false;
  const isOpenQuestion =
    (last.marker !== null || looksLikeQuestion(last.text)) && !last.text.includes('?');
  if (last.text.includes('?') && next.text.includes('?')) return false;
  const startsLow = /^\p{Ll}/u.test(next.text);
  const tail = last.text.slice(last.text.lastIndexOf('\n') + 1);
  if (isOpenQuestion && last.role === 'text' && next.text.includes('?'))
    return (
      startsLow ||
      (tail.length >= WIDTH_OF_A_WRAP && !looksLikeQuestion(next.text.replace(/\?[^]*/, '')))
    );
  const isItem = last.marker !== null || last.role !== 'text' || looksLikeQuestion(last.text);
  const isCutOff = /[,\-–—]$| (the|of|a|an|in|and|to|by|for)$/.test(tail);
  const isFull = startsLow && tail.length >= WIDTH_OF_A_WRAP;
  return isItem
    ? isCutOff || isFull
    : isFull && DIVIDED.test(last.text) && !DIVIDED.test(next.text);
}

/** Reads a text a line at a time, telling what each is from its look and from what came before. */
class LineReader {
  readonly lines: Line[] = [];
  private readonly markers = new Markers();
  private isAfterGap = true;
  private isInKey = false;
  private hasItems = false;
  private isIndented = false;

  read(whole: string, number: number): void {
    const source = clipped(whole);
    const [, hashes, body = ''] = /^\s*(?:> ?)*(#{1,6} )?([^]*)/.exec(source) ?? [];
    const [blank = '', letter] = BLANK_BEFORE.exec(body) ?? [];
    const marked = withoutMarkdown(body.slice(blank.length)) + (letter ? ` Answer: ${letter}` : '');
    let text = cleaned(marked);
    if (!/[\p{L}\p{N}]/u.test(text.replace(/\[\d\]$/, ''))) {
      this.isAfterGap = true;
      return;
    }
    this.isIndented = /^(\t| {2})/.test(source);
    const place = { number, source: tidy(source), strong: strongIn(marked) };
    const key = this.hasItems && !/^\(?\d+[.)]/.test(text) ? KEY_HEADING.exec(text) : null;
    if (key && !looksLikeQuestion(text)) {
      this.isInKey = true;
      this.add(place, { role: 'heading', marker: null, text });
      [text, place.source] = [key[1] ?? '', ''];
    } else if (this.isInKey && text.includes('?')) this.leaveKey();
    for (const piece of piecesOf(text, this.isInKey)) {
      this.add(place, this.sorted(piece, hashes !== undefined));
      place.source = '';
    }
  }

  /** The next round began at its heading, though its first questions may have had no question mark. */
  private leaveKey(): void {
    const start = this.lines.findLastIndex(({ role, isInKey }) => role === 'heading' || !isInKey);
    this.isInKey = false;
    if (KEY_HEADING.test(this.lines[start]?.text ?? '')) return;
    for (const line of this.lines.slice(start)) line.isInKey = false;
  }

  private sorted(piece: string, isHeading: boolean): Said {
    const answer = asAnswer(piece);
    if (answer) return answer;
    if ((this.hasItems || /^(tip|hint)/i.test(piece)) && NOTE.test(piece) && !piece.endsWith('?'))
      return { role: 'note', marker: null, text: piece };
    // The star of a marked choice may stand before its letter.
    const [, star = '', rest = ''] =
      /^([*✓✔✅]\ufe0f? ?(?=\(?[a-h][.)]))?([^]*)/iu.exec(piece) ?? [];
    const { marker, text } = this.markers.take(rest, this.isInKey, this.isIndented);
    const isTitle = isHeading ? !marker && !text.includes('?') : !marker && looksLikeTitle(text);
    this.hasItems ||= marker !== null || text.includes('?');
    return { role: isTitle ? 'heading' : 'text', marker, text: (star === '* ' ? '' : star) + text };
  }

  private add(
    { number, source, strong }: Pick<Line, 'number' | 'source' | 'strong'>,
    { role, marker, text }: Said,
  ): void {
    const { isAfterGap, isInKey } = this;
    const line = { number, source, strong, role, marker, text, isAfterGap, isInKey };
    const last = this.lines.at(-1);
    this.isAfterGap = false;
    if (!last || !continues(last, line)) {
      checkLineCount(this.lines.push(line));
      return;
    }
    // "B) Argon" under a bare "Answer:" needs its letter.
    const letter =
      line.marker?.kind === 'letter' ? `${String.fromCharCode(96 + line.marker.value)}) ` : '';
    last.text = last.text === '' ? letter + line.text : `${last.text}\n${line.text}`;
    last.source = [last.source, line.source].filter(Boolean).join('\n');
    last.strong = [...last.strong, ...line.strong];
  }
}

export function linesOf(text: string): Line[] {
  const reader = new LineReader();
  text
    .replace(CHOICES_IN_TWO_COLUMNS, '$1 $3\n$2 $4')
    .split('\n')
    .forEach((line, index) => reader.read(line, index + 1));
  // A title such as "French - the house" looks like the pairs below it, but for the gap.
  const [first, second, third] = reader.lines;
  const standsApart =
    second?.isAfterGap && third?.isAfterGap === false && !third.marker && third.role === 'text';
  if (
    first &&
    standsApart &&
    !first.marker &&
    DIVIDED.test(third.text) &&
    !/[?\d]\W*$/.test(first.text)
  )
    first.role = 'heading';
  return reader.lines;
}
