import { decodeHTML } from 'entities';
import { range } from '../../common/lists';
import { fixedLayout } from './layout';
import { addRow, type Row, type Sheet } from './model';
import { splitRecords } from './read-delimited';

const SEPARATORS: ReadonlyMap<string, string> = new Map([
  ['comma', ','],
  ['semicolon', ';'],
  ['space', ' '],
  ['pipe', '|'],
  ['colon', ':'],
]);
const CLOZE = /\{\{c\d+::([^{}]{1,200}?)(?:::[^{}]{0,200})?\}\}/;
const MEDIA = /<img\b|\[sound:/i;

function withoutMarkup(html: string): string {
  const text = html.replace(/<\/?(br|div|p|li)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z][^<>]*>/gi, '');
  return decodeHTML(text.replace(/\[sound:[^[\]]*\]/g, '')).replace(/\s+/g, ' ');
}

export function readAnki(text: string): Sheet {
  const preamble = /^(#.*(\n|$)){1,20}/.exec(text)?.[0] ?? '';
  const setting = (name: string): string =>
    new RegExp(`^#${name}:(.*)`, 'im').exec(preamble)?.[1]?.trim().toLowerCase() ?? '';
  const named = setting('separator');
  const separator = SEPARATORS.get(named) ?? (/^[^"\w]$/.test(named) ? named : '\t');
  const reserved = ['guid', 'notetype', 'deck', 'tags'].map(
    (name) => Number(setting(`${name} column`)) - 1,
  );
  const [question = 0, answer = 1] = range(6).filter((column) => !reserved.includes(column));

  const rows: Row[] = [];
  splitRecords(
    preamble.replace(/.+/g, '') + text.slice(preamble.length),
    separator,
    (fields, number) => {
      const cells = setting('html') === 'false' ? fields : fields.map(withoutMarkup);
      const front = cells[question] ?? '';
      const gap = CLOZE.exec(front);
      if (gap) {
        while (cells.length < answer) cells.push('');
        cells[question] = front.replace(CLOZE, '___').replace(new RegExp(CLOZE, 'g'), '$1');
        cells[answer] = gap[1] ?? '';
      }
      addRow(rows, number, cells);
      if (!MEDIA.test(fields[question] ?? '')) return;
      if (rows.at(-1)?.number === number) rows.pop();
      rows.push({ number, cells, fault: 'needs its picture or sound' });
    },
  );
  return { description: 'Anki text', rows, layout: fixedLayout({ question, answer }) };
}
