import { range } from '../../../common/lists';
import { addRow, checkColumnCount, clipped, MOST_COLUMNS } from '../model';
import {
  checkCellCount,
  checkTableCount,
  DocumentBuilder,
  listLabel,
  workbookOf,
  type Document,
  type Style,
  type Table,
} from './builder';
import { inScript, walk, type Attributes, type Visitor } from './markup';

const SKIPPED = ['annotation', 'note', 'tracked-changes', 'frame'];
const SPACES: Readonly<Record<string, string>> = { s: ' ', tab: '\t', 'line-break': '\n' };

/** Follows the styles that a file defines and its spans use, and writes each piece of text in its own. */
function styledText(write: (text: string, style: Style) => void): Required<Visitor> {
  const styles = new Map<string, Style>();
  const inForce: Style[] = [];
  let defining = '';
  const carriesStyle = (tag: string): boolean => ['p', 'h', 'span'].includes(tag);
  return {
    skips: SKIPPED,
    open(
      tag,
      { name = '', 'style-name': used = '', 'text-position': position = '', 'font-weight': weight },
    ) {
      if (tag === 'style') defining = name;
      else if (tag === 'text-properties') {
        const script = /^(sub|-)/.test(position)
          ? 'sub'
          : /^(super|[1-9])/.test(position)
            ? 'super'
            : null;
        styles.set(defining, { script, ...(weight === 'bold' && { isStrong: true }) });
      } else if (carriesStyle(tag)) inForce.push({ ...inForce.at(-1), ...styles.get(used) });
      else if (Object.hasOwn(SPACES, tag)) write(SPACES[tag] ?? '', {});
    },
    close: (tag) => carriesStyle(tag) && inForce.pop(),
    text: (text) => inForce.length > 0 && write(text, inForce.at(-1) ?? {}),
  };
}

function repeats(attributes: Attributes, what: 'rows' | 'columns'): number {
  return Math.max(1, Math.floor(Number(attributes[`number-${what}-repeated`])) || 1);
}

/** A cell holds its text as the sheet shows it, so no number needs formatting. */
function readSheets(xml: string): Document {
  const sheets: Table[] = [];
  const cells: string[] = [];
  let gathered = '';
  let [number, height, column, width, cellCount] = [1, 1, 0, 1, 0];
  const text = styledText((piece, { script = null }) => (gathered += inScript(piece, script)));
  const endCell = (): void => {
    const shown = clipped(gathered.trim());
    if (shown !== '') checkColumnCount(column + width);
    if (shown !== '')
      cells.push(...range(column - cells.length).map(() => ''), ...range(width).map(() => shown));
    [gathered, column] = ['', Math.min(column + width, MOST_COLUMNS)];
  };
  const endRow = (): void => {
    for (let copy = 0; copy < height && cells.length > 0; copy++) {
      checkCellCount((cellCount += cells.length + 20));
      addRow(sheets.at(-1)?.rows ?? [], number + copy, cells);
    }
    [number, column, cells.length] = [number + height, 0, 0];
  };
  walk(xml, {
    ...text,
    open(tag, attributes) {
      text.open(tag, attributes);
      if (tag === 'table') {
        checkTableCount(sheets.push({ name: attributes.name ?? 'Sheet', rows: [] }));
        number = 1;
      } else if (tag === 'table-row') height = repeats(attributes, 'rows');
      else if (tag.endsWith('table-cell')) width = repeats(attributes, 'columns');
    },
    close(tag) {
      text.close(tag);
      if (tag === 'p') gathered += '\n';
      else if (tag.endsWith('table-cell')) endCell();
      else if (tag === 'table-row') endRow();
    },
  });
  return workbookOf('OpenDocument spreadsheet', sheets);
}

function readText(xml: string): Document {
  const builder = new DocumentBuilder();
  const text = styledText((piece, style) => builder.write(piece, style));
  const counts: number[] = [];
  let [label, lastCount] = ['', 0];
  walk(xml, {
    ...text,
    open(tag, attributes) {
      text.open(tag, attributes);
      if (tag === 'list') {
        const continued =
          'continue-list' in attributes || attributes['continue-numbering'] === 'true';
        counts.push(continued && counts.length === 0 ? lastCount : 0);
      } else if (tag === 'list-item') {
        const count = (counts.pop() ?? 0) + 1;
        label = listLabel(counts.push(count) > 1 ? 'letter' : 'number', count, 0);
      } else if (tag === 'table') builder.startTable();
    },
    close(tag) {
      text.close(tag);
      if (tag === 'p' || tag === 'h') {
        builder.endLine(label || (tag === 'h' ? '# ' : ''));
        label = '';
      } else if (tag === 'list') lastCount = counts.pop() ?? 0;
      else if (tag.endsWith('table-cell')) builder.endCell();
      else if (tag === 'table-row') builder.endRow();
      else if (tag === 'table') builder.endTable();
    },
  });
  return builder.finish('OpenDocument text');
}

export function readOpenDocument(content: string): Document {
  return content.includes('<office:spreadsheet') ? readSheets(content) : readText(content);
}
