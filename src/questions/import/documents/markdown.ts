import { addRow, checkLineCount, clipped, type Row } from '../model';
import { STRONG_OFF, STRONG_ON } from '../wording';
import { checkTableCount, linesInBoxes, type Document, type Table } from './builder';
import { withoutLatex } from './latex';
import { inScript } from './markup';

const STRONG = `${STRONG_ON}$1${STRONG_OFF}`;

/** A line without Markdown's marks. The stars of 2*3*4 and the underscores of a gap stay. */
export function withoutMarkdown(line: string): string {
  if (!/[*_`<\\$[|]/.test(line)) return line;
  return withoutLatex(line)
    .replace(/(?<![\d*])\*{2,3}(?![\s*])([^\n]{1,300}?)(?<=\S)\*{2,3}/g, STRONG)
    .replace(/(?<![\w_])__(?![\s_])([^_]{1,300})(?<=\S)__(?![\w_])/g, STRONG)
    .replace(
      /(?<=^|[\s(\p{Cc}])([*_])(?![\s*_])([^*_]{1,300})(?<=\S)\1(?=$|[\s).,?!:;\p{Cc}])/gu,
      '$2',
    )
    .replace(/\|\|([^|]{1,300})\|\|/g, STRONG)
    .replace(/<su([bp])>([^<>]{1,20})<\/su[bp]>/g, (_, kind: string, text: string) =>
      inScript(text, kind === 'b' ? 'sub' : 'super'),
    )
    .replace(/<summary>[^<>]{0,20}answer[^<>]{0,20}<\/summary>/gi, 'Answer: ')
    .replace(/<\/?(details|summary)>/g, '')
    .replace(/\[([^[\]]{1,200})\]\(https?:[^()\s]{1,400}\)/g, '$1')
    .replace(/`([^`]{1,200})`/g, '$1')
    .replace(/\\([*_.#|()[\]-])/g, '$1');
}

function isRule(line: string): boolean {
  return line.length < 2000 && line.includes('|') && line.includes('-') && /^[\s|:+-]+$/.test(line);
}

function cellsOf(line: string): string[] {
  return line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) =>
      withoutMarkdown(
        clipped(cell)
          .replace(/<br ?\/?>/g, '\n')
          .trim(),
      ),
    );
}

/** Lifts Markdown's tables out of a text. Any other text comes through as it is. */
export function readMarkdown(text: string): Document {
  const tables: Table[] = [];
  if (!/-[:\s]?\||\|[:\s]?-/.test(text)) return { kind: '', tables, texts: [{ name: '', text }] };
  const lines = text.split('\n');
  checkLineCount(lines.length / 4);
  for (let top = 0; top < lines.length; top++) {
    if (!lines[top]?.includes('|') || !isRule(lines[top + 1] ?? '')) continue;
    const rows: Row[] = [];
    for (; lines[top]?.includes('|'); top++) {
      const line = lines[top] ?? '';
      if (!isRule(line)) addRow(rows, top + 1, cellsOf(line), { source: clipped(line) });
      lines[top] = '';
    }
    const boxed = linesInBoxes(rows);
    for (const { number, cells } of boxed ?? [])
      lines[number - 1] = cells.join('').replaceAll('\n', ' ');
    if (!boxed) checkTableCount(tables.push({ name: `Table ${tables.length + 1}`, rows }));
  }
  const kind = tables.length > 0 ? 'Markdown table' : '';
  return { kind, tables, texts: [{ name: '', text: lines.join('\n') }] };
}
