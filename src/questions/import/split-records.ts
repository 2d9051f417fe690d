import Papa from 'papaparse';
import { MOST_QUESTIONS } from '../question';
import { ImportError } from './model';

type Visit = (cells: string[], number: number) => void;

/** Papa Parse sees a quotation mark only at the very start of a cell. */
function withoutPaddedQuotes(text: string, delimiter: string): string {
  if (!/^[,;\t]$/.test(delimiter)) return text;
  const quoted = '"[^"\\n](?:[^"\\n]|""){0,1000}"';
  const padded = new RegExp(`(^|${delimiter}) +(${quoted}) *(?=${delimiter}|$)`, 'gm');
  return text.replace(padded, '$1$2');
}

function parse(text: string, delimiter: string): string[] | null {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  return errors.length === 0 && data.length === 1 ? (data[0] ?? null) : null;
}

const TALLEST_CELL = 20;
/** Empty rows are no questions, but millions of quoted ones would still be slow to parse. */
const MOST_QUOTED_ROWS = MOST_QUESTIONS * 4;

/**
 * Visits each record. Quotation marks that break the rules of CSV are taken as plain text, so that
 * a line such as `"Hamlet" is by whom?` cannot swallow the lines below it.
 */
export function splitRecords(source: string, delimiter: string, visit: Visit): void {
  const lines = withoutPaddedQuotes(source, delimiter).split('\n');
  const hasOddQuotes = (line: string): boolean => line.split('"').length % 2 === 0;
  let quotedRows = 0;
  for (let index = 0, number = 1; index < lines.length; index++, number++) {
    const line = lines[index] ?? '';
    if (line === '') continue;
    const isQuoted = line.includes('"');
    if (isQuoted && ++quotedRows > MOST_QUOTED_ROWS) {
      throw new ImportError('The file has too many rows: the limit is 50,000 questions.');
    }
    let cells = isQuoted ? parse(line, delimiter) : line.split(delimiter);
    const below = cells ? [] : lines.slice(index + 1, index + TALLEST_CELL);
    if (!cells && hasOddQuotes(line)) {
      const height = below.findIndex(hasOddQuotes) + 1;
      if (height > 0) cells = parse([line, ...below.slice(0, height)].join('\n'), delimiter);
      if (cells) index += height;
    }
    visit(cells ?? line.split(delimiter), number);
  }
}
