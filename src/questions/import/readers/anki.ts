import { range } from '../../../common/lists';
import { textOfHtml } from '../documents/html';
import {
  addRow,
  CERTAIN,
  clipped,
  LONGEST_CELL,
  type Columns,
  type Reader,
  type Row,
} from '../model';
import { headedLayout } from '../tables/headings';
import { fixedLayout } from '../tables/layout';
import { splitRecords } from './delimited';

const SEPARATORS: ReadonlyMap<string, string> = new Map([
  ['comma', ','],
  ['semicolon', ';'],
  ['space', ' '],
  ['pipe', '|'],
  ['colon', ':'],
]);
const CLOZE = /\{\{c\d+::([^{}]{1,200}?)(?:::[^{}]{0,200})?\}\}/;
/** An export of cards, not notes, has each gap already drawn. */
const DRAWN_CLOZE =
  /<span class="cloze" data-cloze="([^"<>]{1,200})"[^<>]{0,100}>\[[^<>]{0,100}\]<\/span>/;
const MEDIA = /<img\b|\[sound:/i;

function cellsOf(
  fields: readonly string[],
  { question, answer }: Columns,
  isHtml: boolean,
): string[] {
  const cells = fields.map((field) => field.slice(0, LONGEST_CELL * 20));
  const front = (cells[question] ?? '').replace(DRAWN_CLOZE, '{{c1::$1}}');
  const gap = CLOZE.exec(front);
  if (gap) {
    while (cells.length < answer) cells.push('');
    cells[question] = front.replace(CLOZE, '___').replace(new RegExp(CLOZE, 'g'), '$1');
    cells[answer] = gap[1] ?? '';
  }
  // The back of a card repeats its front, above a rule.
  cells[answer] = cells[answer]?.split(/<hr id="?answer"?>/).at(-1) ?? '';
  const filled = Array.from(cells.keys(), (index) => cells[index] ?? '');
  return isHtml ? filled.map((cell) => textOfHtml(cell)) : filled;
}

export const readAnki: Reader = (text) => {
  const hasSettings = /^#(separator|html|columns|deck|notetype|tags|\w+ column):/i.test(text);
  if (!hasSettings && !(CLOZE.test(text.slice(0, 300)) && text.includes('\t'))) return null;
  const preamble = /^(#.*(\n|$)){1,20}/.exec(text)?.[0] ?? '';
  const setting = (name: string): string =>
    new RegExp(`^#${name}:(.*)`, 'im').exec(preamble)?.[1]?.trim().toLowerCase() ?? '';
  const named = setting('separator');
  const separator = SEPARATORS.get(named) ?? (/^[^"\w]$/.test(named) ? named : '\t');
  const reserved = ['guid', 'notetype', 'deck', 'tags'].map(
    (name) => Number(setting(`${name} column`)) - 1,
  );
  const [question = 0, answer = 1] = range(6).filter((column) => !reserved.includes(column));
  const names = clipped(setting('columns')).split(separator);
  const columns = headedLayout([{ number: 0, cells: names }])?.columns ?? { question, answer };

  const rows: Row[] = [];
  splitRecords(text, separator, (fields, number, line) => {
    if (line.startsWith('#')) {
      addRow(rows, number, [line], { isTitle: true });
      return;
    }
    const needsMedia = MEDIA.test(fields[columns.question] ?? '');
    const cells = cellsOf(fields, columns, setting('html') !== 'false');
    // A sound beside the words only says them.
    const isMute =
      !/<img\b/i.test(fields[columns.question] ?? '') && cells[columns.question] !== '';
    addRow(
      rows,
      number,
      cells,
      needsMedia && !isMute ? { fault: 'needs its picture or sound' } : {},
    );
  });
  return { description: 'Anki text', rows, layout: fixedLayout(columns), trust: CERTAIN };
};
