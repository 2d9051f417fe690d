import { format } from 'numfmt';
import { addRow, checkColumnCount, clipped, type Row } from '../model';
import { STRONG_ON } from '../wording';
import { checkCellCount, checkTableCount, workbookOf, type Document, type Table } from './builder';
import { inScript, walk, type Attributes, type Script, type Visitor } from './markup';

/** The formats that a workbook names only by number (ECMA-376, 18.8.30), with British dates. */
// prettier-ignore
const BUILT_IN: Readonly<Record<string, string>> = {
  1: '0', 2: '0.00', 3: '#,##0', 4: '#,##0.00', 9: '0%', 10: '0.00%', 11: '0.00E+00', 12: '# ?/?',
  13: '# ??/??', 14: 'dd/mm/yyyy', 15: 'd-mmm-yy', 16: 'd-mmm', 17: 'mmm-yy', 18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM', 20: 'h:mm', 21: 'h:mm:ss', 22: 'dd/mm/yyyy h:mm', 37: '#,##0;-#,##0',
  38: '#,##0;-#,##0', 39: '#,##0.00;-#,##0.00', 40: '#,##0.00;-#,##0.00', 45: 'mm:ss', 46: '[h]:mm:ss',
  47: 'mm:ss.0', 48: '##0.0E+0',
};
const LONGEST_FORMAT = 255;
const DAYS_FROM_1900_TO_1904 = 1462;

interface CellStyle {
  code: string;
  /** It is shaded or bold, as a right choice may be. */
  isMarked: boolean;
}

interface Book {
  strings: string[];
  /** By the number that cells name them by. */
  styles: CellStyle[];
  isFrom1904: boolean;
  cellCount: number;
}

function stylesIn(xml: string): CellStyle[] {
  const codes = new Map(Object.entries(BUILT_IN));
  const boldFonts: boolean[] = [];
  const styles: CellStyle[] = [];
  walk(xml, {
    skips: ['cellStyleXfs', 'dxfs'],
    open(name, { numFmtId = '', formatCode = '', fillId, fontId, val }) {
      if (name === 'numFmt' && formatCode.length <= LONGEST_FORMAT) codes.set(numFmtId, formatCode);
      else if (name === 'font') boldFonts.push(false);
      else if (name === 'b') boldFonts[boldFonts.length - 1] = val !== '0' && val !== 'false';
      // The first two fills are always the blank ones.
      const isMarked = Number(fillId) > 1 || boldFonts[Number(fontId)] === true;
      if (name === 'xf') styles.push({ code: codes.get(numFmtId) ?? 'General', isMarked });
    },
  });
  return styles;
}

/** Gathers the text of a string or a cell, whose runs may be set low or high. */
function richText(): Required<Visitor> & { take(): string } {
  let gathered = '';
  let script: Script = null;
  return {
    skips: ['rPh', 'f', 'extLst'],
    open(name, { val }) {
      if (name === 'vertAlign')
        script = val === 'subscript' ? 'sub' : val === 'superscript' ? 'super' : null;
    },
    close(name) {
      if (name === 'r') script = null;
    },
    text(text, parent) {
      if (parent === 't' || parent === 'v') gathered += inScript(text, script);
    },
    take() {
      const text = clipped(gathered).replace(/_x00([01][\dA-F])_/g, ' ');
      gathered = '';
      return text;
    },
  };
}

function stringsIn(xml: string): string[] {
  const strings: string[] = [];
  const text = richText();
  walk(xml, {
    ...text,
    close: (name) => (name === 'si' ? strings.push(text.take()) : text.close(name)),
  });
  return strings;
}

function shownNumber(value: number, code: string, { isFrom1904 }: Book): string {
  // A sheet would shorten a long whole number only for want of room.
  if (/^(general|@)$/i.test(code) && Number.isSafeInteger(value)) return String(value);
  const isDate = isFrom1904 && /[dy]/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|\\./g, ''));
  const options = { locale: 'en-GB', nbsp: false, throws: false, invalid: String(value) };
  return format(code, isDate ? value + DAYS_FROM_1900_TO_1904 : value, options)
    .trim()
    .replace(/ +/g, ' ');
}

function shownCell(value: string, { t: type = 'n', s: style }: Attributes, book: Book): string {
  if (type === 's') return book.strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type === 'e') return '';
  if (type !== 'n' || value === '' || !Number.isFinite(Number(value))) return value;
  return shownNumber(Number(value), book.styles[Number(style ?? 0)]?.code ?? 'General', book);
}

function columnOf(place: string): number {
  const letters = Array.from(/^[A-Z]{1,3}/.exec(place)?.[0] ?? '');
  return letters.reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function rowsIn(xml: string, book: Book): Row[] {
  const rows: Row[] = [];
  const text = richText();
  const cells: string[] = [];
  let [number, column] = [0, -1];
  let cell: Attributes = {};
  walk(xml, {
    ...text,
    open(name, attributes) {
      if (name === 'row') [number, column] = [Number(attributes.r) || number + 1, -1];
      else if (name === 'c') {
        cell = attributes;
        column = Math.max(column + 1, columnOf(cell.r ?? ''));
      } else text.open(name, attributes);
    },
    close(name) {
      text.close(name);
      if (name === 'row') {
        checkCellCount((book.cellCount += cells.length));
        addRow(rows, number, cells.splice(0));
      }
      const shown = name === 'c' ? shownCell(text.take(), cell, book) : '';
      if (shown === '') return;
      checkColumnCount(column + 1);
      while (cells.length < column) cells.push('');
      cells.push(book.styles[Number(cell.s)]?.isMarked ? shown + STRONG_ON : shown);
    },
  });
  return rows;
}

/** `part` gives the XML at a path in the archive. */
export function readXlsx(part: (path: string) => string): Document {
  const paths = new Map<string, string>();
  walk(part('xl/_rels/workbook.xml.rels'), {
    open: (_, { Id = '', Target = '' }) => paths.set(Id, `xl/${Target.replace(/^\/?(xl\/)?/, '')}`),
  });
  const book: Book = {
    strings: stringsIn(part('xl/sharedStrings.xml')),
    styles: stylesIn(part('xl/styles.xml')),
    isFrom1904: false,
    cellCount: 0,
  };
  const sheets: Table[] = [];
  walk(part('xl/workbook.xml'), {
    open(tag, { date1904, name = 'Sheet', id = '', state = 'visible' }) {
      if (tag === 'workbookPr') book.isFrom1904 = date1904 === '1' || date1904 === 'true';
      if (tag !== 'sheet') return;
      const rows = rowsIn(part(paths.get(id) ?? ''), book);
      checkTableCount(sheets.push({ name, rows, isHidden: state !== 'visible' }));
    },
  });
  return workbookOf('XLSX', sheets);
}
