import { decodeHTMLStrict } from 'entities';
import { joinForms } from '../dat';
import { headedLayout, isQuestionHeading } from './headings';
import {
  addRow,
  checkColumnCount,
  checkQuestionCount,
  ImportError,
  type Row,
  type Sheet,
} from './model';
import { tidy } from './wording';

type Fields = Record<string, unknown>;

const DEEPEST = 6;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    try {
      return text
        .trim()
        .split(/\n+/)
        .map((line): unknown => JSON.parse(line));
    } catch {
      throw new ImportError(`The JSON is damaged: ${tidy((error as Error).message)}`);
    }
  }
}

/** Finds the list, or the lists, inside wrappers such as `results` or one key for each topic. */
function itemsIn(value: unknown, depth = 0): unknown[] {
  if (depth > DEEPEST) return [];
  const holdsItems = (inner: unknown): boolean =>
    isList(inner) && inner.some((item) => isFields(item) || isList(item));
  const isQuestion = (fields: Fields): boolean =>
    Object.entries(fields).some(
      ([key, inner]) => typeof inner === 'string' && isQuestionHeading(key),
    );
  if (isList(value)) {
    return value.flatMap((item) =>
      isFields(item) && Object.values(item).some(holdsItems) && !isQuestion(item)
        ? itemsIn(item, depth + 1)
        : [item],
    );
  }
  if (!isFields(value)) return [];
  if (isQuestion(value)) return [value];
  const entries = Object.entries(value);
  if (entries.every(([key, inner]) => key.includes(' ') && textOf(inner) !== '')) return entries;
  return entries.flatMap(([, inner]) =>
    holdsItems(inner) || isFields(inner) ? itemsIn(inner, depth + 1) : [],
  );
}

/** Open Trivia DB encodes its text in one of three ways. */
function decodeTrivia(text: string, item: Fields): string {
  if (/^(bXVsdGlwbGU=|Ym9vbGVhbg==)$/.test(textOf(item.type))) {
    return new TextDecoder().decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
  }
  return /^\S*$/.test(textOf(item.question)) && textOf(item.question).includes('%20')
    ? decodeURIComponent(text)
    : decodeHTMLStrict(text);
}

function isTrivia(item: unknown): boolean {
  return isFields(item) && 'correct_answer' in item;
}

function cellsOf(item: Fields): [string, string][] {
  return Object.entries(item).flatMap(([key, value]): [string, string][] => {
    if (!isList(value))
      return [[key, isTrivia(item) ? decodeTrivia(textOf(value), item) : textOf(value)]];
    const texts = value.map(textOf);
    const hasVerdict = Object.keys(item).some(
      (other) => /^(correct|answer$)/i.test(other) && other !== key,
    );
    if (/^(options|choices)$/i.test(key) || (key === 'answers' && hasVerdict)) {
      return texts.map((text, place) => [`option ${place + 1}`, text]);
    }
    if (!/^(correct_?)?answers?$/i.test(key)) return [[key, joinForms(texts)]];
    return [
      [key, texts[0] ?? ''],
      ['other answers', joinForms(texts.slice(1))],
    ];
  });
}

function sheetOfObjects(items: readonly unknown[], description: string): Sheet {
  const columns = new Map<string, number>();
  const rows = items.map((item, index): Row => {
    const cells: (string | undefined)[] = [];
    for (const [key, text] of cellsOf(isFields(item) ? item : { question: item })) {
      const name = key.trim().toLowerCase();
      const column = columns.get(name) ?? columns.size;
      checkColumnCount(columns.set(name, column).size);
      cells[column] = text;
    }
    return { number: index + 1, cells: Array.from(cells, (cell) => cell ?? '') };
  });
  const sheet = { description, rows };
  const layout = headedLayout([{ number: 0, cells: [...columns.keys()] }, ...rows]);
  if (!layout) return sheet;
  const { answer } = layout.columns;
  const marks = rows.map(({ cells }) => cells[answer] ?? '');
  const isNumbered = layout.choices.length > 0 && marks.some((mark) => /^\d$/.test(mark));
  const countsFromOne = !marks.includes('0') && marks.includes(String(layout.choices.length));
  if (!isNumbered || countsFromOne) return { ...sheet, layout };
  for (const { cells } of rows)
    if (/^\d$/.test(cells[answer] ?? '')) cells[answer] = String(Number(cells[answer]) + 1);
  const doubt = marks.includes('0')
    ? null
    : 'The right choices are numbered, and were counted from 0.';
  return { ...sheet, layout: { ...layout, doubt } };
}

export function readJson(text: string): Sheet {
  const items = itemsIn(parse(text));
  if (items.length === 0) throw new ImportError('The JSON holds no list of questions.');
  checkQuestionCount(items.length - 1);
  if (!items.every(isList)) {
    return sheetOfObjects(items, items.some(isTrivia) ? 'Open Trivia DB JSON' : 'JSON');
  }
  const rows: Row[] = [];
  items.forEach((item, index) => addRow(rows, index + 1, item.map(textOf)));
  return { description: 'JSON', rows };
}
