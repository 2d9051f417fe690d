import { PAGE_SIZE } from '../question';
import { CSV_HEADINGS } from '../write';
import { decode, isZip, refuseOtherKinds } from './decode';
import { templateName } from './headings';
import { layoutOf } from './layout';
import { checkFileSize, checkQuestionCount, ImportError, type Sheet } from './model';
import { alternatesLines, readDat } from './read-dat';

/** A list copied from a chat or a forum often comes inside a Markdown code fence. */
function withoutFence(text: string): string {
  return text.startsWith('```') ? text.replace(/^```\w* *$/gm, '') : text;
}

async function readText(name: string, text: string): Promise<Sheet> {
  if (/\.dat$/i.test(name)) return readDat(text, true);
  if (/\.jsonl?$/i.test(name) || /^\s*(\[\s*[[{\]]|\{\s*")/.test(text)) {
    return (await import('./read-json')).readJson(text);
  }
  if (/^#(separator|html|columns|\w+ column):/i.test(text)) {
    return (await import('./read-anki')).readAnki(text);
  }
  if (!/\.[ct]sv$/i.test(name) && alternatesLines(text)) return readDat(text, false);
  return (await import('./read-delimited')).readDelimited(text);
}

async function readCells(name: string, bytes: Uint8Array): Promise<Sheet> {
  if (isZip(bytes)) return (await import('./read-xlsx')).readXlsx(bytes);
  refuseOtherKinds(bytes);
  const { text, encoding } = decode(bytes, /\.dat$/i.test(name));
  if (text.trim() === '') throw new ImportError('The file is empty.');
  const sheet = await readText(name, withoutFence(text));
  return { ...sheet, description: `${sheet.description}, ${encoding}` };
}

/** The cabinet's own export, with every question still on its page. */
function isExport({ rows: [headings, ...rows] }: Sheet): boolean {
  const page = CSV_HEADINGS.length - 1;
  return (
    headings?.cells.join() === CSV_HEADINGS.join() &&
    rows.every(({ cells }, index) => Number(cells[page]) === Math.floor(index / PAGE_SIZE) + 1)
  );
}

/** Reads any kind of question file as cells. It throws nothing but `ImportError`. */
export async function readSheet(name: string, bytes: Uint8Array): Promise<Sheet> {
  checkFileSize(bytes.length);
  try {
    const sheet = await readCells(name, bytes);
    if (sheet.rows.length === 0) throw new ImportError('The file is empty.');
    const layout = layoutOf(sheet);
    checkQuestionCount(sheet.rows.filter(({ number }) => number > (layout.headingRow ?? 0)).length);
    const template = templateName(layout);
    return {
      ...sheet,
      description: template ? `${template} template, ${sheet.description}` : sheet.description,
      keepsOrder: sheet.keepsOrder === true || isExport(sheet),
    };
  } catch (cause) {
    if (cause instanceof ImportError) throw cause;
    throw new ImportError('The file could not be read: it may be damaged. Save it again as CSV.', {
      cause,
    });
  }
}
