import { joinForms } from '../../dat';
import type { Verdicts } from '../choices';
import { textOfHtml } from '../documents/html';
import { checkLineCount, clipped, LONGEST_CELL, type Reader, type Row } from '../model';
import { OWN_CELLS } from '../tables/layout';

const SPECIAL = '~=#{}:\\';
/** Escaped characters wait in the private use area while the rest is divided. */
const PARKED = 0xe000;

function parked(text: string): string {
  return text
    .replace(/\\([~=#{}:\\])/g, (_, mark: string) =>
      String.fromCharCode(PARKED + SPECIAL.indexOf(mark)),
    )
    .replaceAll('\\n', ' ');
}

function unparked(text: string): string {
  const bare = text.replace(/[\ue000-\ue006]/g, (mark) =>
    SPECIAL.charAt(mark.charCodeAt(0) - PARKED),
  );
  const [, format, rest = bare] = /^\s*\[(html|moodle|plain|markdown)\]([^]*)/.exec(bare) ?? [];
  return (format === 'html' || /<\/\w+>/.test(rest) ? textOfHtml(rest) : rest)
    .replace(/\s+/g, ' ')
    .trim();
}

function answersIn(body: string): Verdicts {
  const truth = /^(T|F|TRUE|FALSE)\s*(#|$)/i.exec(body)?.[1];
  if (truth) return { right: [/^t/i.test(truth) ? 'True' : 'False'], wrong: [] };
  const isNumeric = body.startsWith('#');
  const verdicts: Verdicts = { right: [], wrong: [] };
  for (const option of (isNumeric ? body.slice(1) : body).split('####')[0]?.split(/(?=[=~])/) ??
    []) {
    const [, mark, weight, text = ''] = /^([=~]?)\s*(?:%(-?[\d.]+)%)?([^#]*)/.exec(option) ?? [];
    const answer = unparked(isNumeric ? text.replace(/:[^]*/, '') : text);
    const isRight = weight === undefined ? mark !== '~' : Number(weight) > 0;
    if (answer !== '') verdicts[isRight ? 'right' : 'wrong'].push(answer);
  }
  return verdicts;
}

function rowOf(block: string): Omit<Row, 'number'> {
  const whole = parked(block.slice(0, LONGEST_CELL * 4)).replace(/^\s*::[^]*?::/, '');
  const [, before, body = '', after = ''] = /^([^{]*)\{([^}]*)\}([^]*)/.exec(whole) ?? [];
  if (before === undefined) return { cells: [clipped(block)], isTitle: !block.includes('?') };
  const isGap = after.replace(/<[^<>]*>/g, '').trim() !== '';
  const text = clipped(unparked(isGap ? `${before}___${after}` : before));
  if (body.includes('->')) return { cells: [text], fault: 'a matching question' };
  const {
    right: [answer = '', ...others],
    wrong,
  } = answersIn(body.trim());
  return {
    cells: [text, answer, joinForms(others), joinForms(wrong)].map(clipped),
    isTitle: false,
  };
}

/** Moodle's GIFT: a question to each block of lines, with its answers in braces. */
export const readGift: Reader = (text) => {
  if (!/\{\s{0,9}([=~#]|(T|F|TRUE|FALSE)\})/.test(text)) return null;
  const rows: Row[] = [];
  let block: string[] = [];
  let [start, isInBraces] = [0, false];
  const endBlock = (): void => {
    const source = block.join('\n');
    if (source !== '')
      rows.push({ number: start, source: clipped(source), lines: block.length, ...rowOf(source) });
    [block, isInBraces] = [[], false];
  };
  const lines = text.split('\n');
  checkLineCount(lines.length / 2);
  lines.forEach((whole, index) => {
    const line = whole.trim();
    if (/^(\/\/|\$CATEGORY:)/.test(line))
      rows.push({ number: index + 1, cells: [clipped(line)], isTitle: true });
    else if (line === '') endBlock();
    else {
      if (block.length === 0) start = index + 1;
      block.push(line);
      const marks = parked(line);
      isInBraces ||= marks.includes('{');
      // People leave out the empty line between questions.
      if (isInBraces && marks.includes('}') && /^\s*::|\{/.test(lines[index + 1] ?? '')) endBlock();
    }
  });
  endBlock();
  return { description: 'Moodle GIFT', rows, layout: OWN_CELLS, trust: 1.6 };
};
