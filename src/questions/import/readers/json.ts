import { decodeHTMLStrict } from 'entities';
import { joinForms } from '../../dat';
import { MOST_CHOICES } from '../choices';
import {
  addRow,
  CERTAIN,
  checkColumnCount,
  checkQuestionCount,
  clipped,
  ImportError,
  limit,
  type Offer,
  type Reader,
  type Row,
} from '../model';
import { headedLayout, isQuestionHeading } from '../tables/headings';
import { tidy } from '../wording';

type Fields = Record<string, unknown>;

const DEEPEST = 6;
const MOST_IN_A_LIST = 200;

const checkDepth = limit(100, 'The JSON is nested too deeply to be a list of questions.');
const checkParts = limit(500_000, 'The JSON has too many parts: the limit is 50,000 questions.');

/** Before it is parsed, since each bracket then costs a hundred bytes. */
function checkShape(text: string): void {
  let [depth, parts, isInString] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') isInString = !isInString;
    else if (character === '\\') index++;
    else if (isInString) continue;
    else if (character === ']' || character === '}') depth--;
    else if (character === '[' || character === '{') {
      checkDepth(++depth);
      checkParts(++parts);
    }
  }
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return clipped(value);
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

/** Open Trivia DB encodes its text in one of four ways. */
function decodeTrivia(text: string, item: Fields): string {
  if (/^(bXVsdGlwbGU=|Ym9vbGVhbg==)$/.test(textOf(item.type))) {
    return new TextDecoder().decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
  }
  const question = textOf(item.question);
  const isFromAnAddress = !question.includes(' ') && /%20|[a-z]\+[a-z]+\+/i.test(question);
  return isFromAnAddress
    ? (new URLSearchParams(`text=${text}`).get('text') ?? text)
    : decodeHTMLStrict(text);
}

function isTrivia(item: unknown): boolean {
  return isFields(item) && 'correct_answer' in item;
}

/** A choice may be an object, with its text and whether it is right. The right one gets a tick. */
function choiceText(choice: unknown): string {
  if (!isFields(choice)) return textOf(choice);
  const values = Object.values(choice);
  const text = textOf(
    choice.text ?? choice.answer ?? values.findLast((each) => typeof each === 'string'),
  );
  return values.includes(true) ? `${text} ✓` : text;
}

function cellsOf(item: Fields): [string, string][] {
  const keys = Object.keys(item);
  checkColumnCount(keys.length);
  const hasVerdict = keys.some((key) => /^(correct|answer$)/i.test(key));
  const shown = (value: unknown): string =>
    isTrivia(item) ? decodeTrivia(choiceText(value), item) : choiceText(value);
  return Object.entries(item).flatMap(([key, value]): [string, string][] => {
    const isChoices = /^(options|choices)$/i.test(key);
    const list = isList(value) ? value : isChoices && isFields(value) ? Object.values(value) : null;
    if (!list) return [[key, isFields(value) ? '' : shown(value)]];
    const texts = list.slice(0, MOST_IN_A_LIST).map(shown);
    if (isChoices || (key === 'answers' && (hasVerdict || list.some(isFields))))
      return texts.slice(0, MOST_CHOICES).map((text, place) => [`option ${place + 1}`, text]);
    if (!/^(correct_?)?answers?$/i.test(key)) return [[key, clipped(joinForms(texts))]];
    return [
      [key, texts[0] ?? ''],
      ['other answers', clipped(joinForms(texts.slice(1)))],
    ];
  });
}

function offerOfObjects(items: readonly unknown[], description: string): Offer {
  const columns = new Map<string, number>();
  const rows = items.map((item, index): Row => {
    const cells: (string | undefined)[] = [];
    for (const [key, text] of cellsOf(isFields(item) ? item : { question: item })) {
      const name = key
        .trim()
        .replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ')
        .toLowerCase();
      const column = columns.get(name) ?? columns.size;
      checkColumnCount(columns.set(name, column).size);
      cells[column] = text;
    }
    return { number: index + 1, cells: Array.from(cells, (cell) => cell ?? '') };
  });
  const sheet = { description, rows, trust: CERTAIN };
  const layout = headedLayout([{ number: 0, cells: [...columns.keys()] }, ...rows]);
  if (!layout) return sheet;
  const { answer } = layout.columns;
  const marks = rows.map(({ cells }) => cells[answer] ?? '');
  const isNumbered =
    layout.isKeyed && !layout.choices.includes(answer) && marks.some((mark) => /^\d$/.test(mark));
  const countsFromOne = !marks.includes('0') && marks.includes(String(layout.choices.length));
  if (!isNumbered || countsFromOne) return { ...sheet, layout };
  for (const { cells } of rows)
    if (/^\d$/.test(cells[answer] ?? '')) cells[answer] = String(Number(cells[answer]) + 1);
  const doubt = 'The right choices are numbered, and were counted from 0.';
  return { ...sheet, layout, ...(!marks.includes('0') && { doubt }) };
}

export const readJson: Reader = (text, fileName) => {
  if (!/\.jsonl?$/i.test(fileName) && !/^\s*(\[\s*[[{\]]|\{\s*")/.test(text)) return null;
  checkShape(text);
  const items = itemsIn(parse(text));
  if (items.length === 0) throw new ImportError('The JSON holds no list of questions.');
  checkQuestionCount(items.length - 1);
  if (!items.every(isList))
    return offerOfObjects(items, items.some(isTrivia) ? 'Open Trivia DB JSON' : 'JSON');
  const rows: Row[] = [];
  items.forEach((item, index) => addRow(rows, index + 1, item.map(textOf)));
  return { description: 'JSON', rows, trust: CERTAIN };
};
