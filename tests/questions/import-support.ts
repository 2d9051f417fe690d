import { strToU8, zipSync } from 'fflate';
import { formatAnswerLine } from '../../src/questions/dat';
import { interpret, outcomesThatAre } from '../../src/questions/import/interpret';
import { readBook } from '../../src/questions/import/read-book';

export async function read(name, content, { encoding, ...decisions } = {}) {
  const book = readBook(
    name,
    typeof content === 'string' ? Buffer.from(content) : content,
    encoding,
  );
  const reading = interpret(book, decisions);
  const those = (fate, shape) =>
    outcomesThatAre(fate, reading).map((outcome) => ({
      row: outcome.row.number,
      ...shape(outcome),
    }));
  return {
    ...reading,
    description: book.description,
    questions: those('read', ({ question }) => question),
    skipped: those('leftOut', ({ question, reason }) => ({
      reason,
      question: question.text,
      answer: formatAnswerLine(question),
    })),
    titles: those('title', () => ({})).map(({ row }) => row),
    doubt: reading.doubts.join(' ') || null,
  };
}

export const pairsOf = ({ questions }) => questions.map(({ text, answer }) => [text, answer]);

const FORMATS = {
  percent: 9,
  fraction: 12,
  fineFraction: 13,
  eighths: 164,
  day: 16,
  date: 14,
  time: 20,
};

export const shownAs = (format, number) => ({
  style: Object.keys(FORMATS).indexOf(format) + 1,
  number,
});

function cellXml(value, place) {
  if (value === '') return '';
  if (typeof value === 'number') return `<c r="${place}"><v>${value}</v></c>`;
  if (value.style) return `<c r="${place}" s="${value.style}"><v>${value.number}</v></c>`;
  if (value.percent) return `<c r="${place}" s="1"><v>${value.percent / 100}</v></c>`;
  return `<c r="${place}" t="inlineStr"><is><t>${value.replaceAll('&', '&amp;')}</t></is></c>`;
}

export function xlsx(rows, extraXml = '') {
  const data = rows.map((cells, y) => {
    const xml = cells.map((value, x) => cellXml(value, `${'ABCDEFGHIJ'[x]}${y + 1}`));
    return `<row r="${y + 1}">${xml.join('')}</row>`;
  });
  const office = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const formats = [0, ...Object.values(FORMATS)].map((id) => `<xf numFmtId="${id}"/>`).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${office}"><sheets><sheet name="Quiz" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${office}/worksheet" Target="worksheets/sheet1.xml"/><Relationship Id="b" Type="${office}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="?/8"/></numFmts><cellXfs>${formats}</cellXfs></styleSheet>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${data.join('')}${extraXml}</sheetData></worksheet>`,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
    { level: 1, mtime: '2020-01-01' },
  );
}
