/** What opens an item of a list. Numbers and letters count from 1; the others have no value. */
export interface Marker {
  kind: 'number' | 'letter' | 'bullet' | 'innerBullet' | 'label';
  value: number;
}

const BULLET = /^(?:[-*+–—o]\s+(?![-+*/=x×÷] )|[•◦▪●○■□☐‣·➤►❖\uf0b7\uf0a7]\s*|-(?=\p{L}{2}))/u;
const NAMED_NUMBER =
  /^(?:Q|Qu|Qn|Question|No|Clue|Card|#)\.? ?(\d{1,5})[a-z]?(?: ?[.):\-–—]+\s*|\s+|$)/i;
const NUMBER =
  /^\(?(\d{1,5})[a-z]?(?:\.?\)\s*|\.(?![\d.])\s*|\t\s*|\/ (?=\D))|^(\d{1,3})(?::(?!\d)| ?[-–—] ?(?=\p{L}))\s*/u;
const BARE_NUMBER = /^(\d{1,5}) +(?=[\p{Lu}"'“‘¿]\S)/u;
/** In a list of answers, "1B" and "2 1066" are items too. */
const KEY_NUMBER = /^(\d{1,5})(?:\s*[-–—=:]\s+|[-=:]|\s+|(?=[a-h]\b))/i;
const LETTER = /^\(?([a-z])(?:[.:\]]\s+|\.?\)\s*|\t|\.(?=\p{L}{2}))/iu;
const ROMAN = /^\(?([ivx]{1,5})[.)]\s+/i;
const ROMANS = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx'.split(' ');
const LABEL = /^(?:Q|Qu|Question|Clue|Front|Term|Word|Frage|Pregunta) ?(?:[:.)]|[-–—] )\s*/i;

/** Takes the markers off a list's lines, in order: a doubtful one counts only if it is next in turn. */
export class Markers {
  private number = 0;
  private letter = 0;

  /** A key may pass over the questions that have no one answer. */
  private isNextNumber(value: number, isInKey = false): boolean {
    return value === 1 || (value > this.number && value <= this.number + (isInKey ? 3 : 1));
  }

  take(
    line: string,
    isInKey: boolean,
    isIndented: boolean,
  ): { marker: Marker | null; text: string } {
    const bullet = BULLET.exec(line)?.[0] ?? '';
    const rest = line.slice(bullet.length);
    const [length, marker] = this.counted(rest, isInKey) ?? [0, null];
    const label = LABEL.exec(rest.slice(length))?.[0] ?? '';
    const kind = label ? 'label' : isIndented ? 'innerBullet' : 'bullet';
    return {
      marker: marker ?? (label || bullet ? { kind, value: 0 } : null),
      text: rest.slice(length + label.length),
    };
  }

  private counted(text: string, isInKey: boolean): [number, Marker] | null {
    const loose = (isInKey ? KEY_NUMBER : BARE_NUMBER).exec(text);
    const numbered =
      NAMED_NUMBER.exec(text) ??
      NUMBER.exec(text) ??
      (this.isNextNumber(Number(loose?.[1]), isInKey) ? loose : null);
    if (numbered) {
      this.number = Number(numbered[1] ?? numbered[2]);
      return [numbered[0].length, { kind: 'number', value: this.number }];
    }
    const lettered = LETTER.exec(text);
    const place = (lettered?.[1]?.toLowerCase().charCodeAt(0) ?? 0) - 96;
    if (lettered && (place === 1 || place === this.letter + 1)) {
      this.letter = place;
      return [lettered[0].length, { kind: 'letter', value: place }];
    }
    const roman = ROMAN.exec(text);
    const value = ROMANS.indexOf(roman?.[1]?.toLowerCase() ?? '') + 1;
    if (!roman || !this.isNextNumber(value)) return null;
    this.number = value;
    return [roman[0].length, { kind: 'number', value }];
  }
}

/** Divides "1. Lima 2. Mars 3. Four" into its items. A line of one item comes back whole. */
export function splitNumbered(line: string, isInKey: boolean): string[] {
  const [, first, mark = ''] = /^\(?Q?(\d{1,5})( ?[.):=\-–]|)/.exec(line) ?? [];
  if (first === undefined || (!isInKey && !/[.)]/.test(mark))) return [line];
  const starts = [0];
  for (const { index, 1: number, 2: own } of line.matchAll(
    /(?<=[\s,;|])\(?Q?(\d{1,5})( ?[.):=\-–]|)/g,
  )) {
    const isDecimal = own === '.' && /^\S+\.\d/.test(line.slice(index, index + 8));
    const isAnswer = /^\(?Q?\d+\W*$/.test(line.slice(starts.at(-1), index));
    if (Number(number) === Number(first) + starts.length && own === mark && !isDecimal && !isAnswer)
      starts.push(index);
  }
  const items = starts.map((start, place) =>
    line
      .slice(start, starts[place + 1])
      .trim()
      .replace(/ ?[,;|/]$/, ''),
  );
  const isWhole = items.every((item) => /^\(?Q?\d+\W*\w/.test(item) && !/^\d+$/.test(item));
  return isWhole && items.length >= (isInKey ? 2 : 3) ? items : [line];
}
