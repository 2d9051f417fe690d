import { clipped, type Reader, type Row } from '../model';
import { isHeading } from '../tables/headings';
import { OWN_CELLS } from '../tables/layout';
import { linesOf, type Line } from '../typed-list/lines';
import { looksLikeTitle, shareOf, wordCount } from '../wording';

const FEWEST = 3;
const FEWEST_ON_A_LINE = 5;

function isWord(text: string): boolean {
  return (
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N} '’.()-]{0,39}$/u.test(text) &&
    wordCount(text) <= 4 &&
    !text.includes(' - ')
  );
}

function isCaption(line: Line, next: Line | undefined, isFirst: boolean): boolean {
  const { text, role, marker } = line;
  if (role !== 'text' || text.endsWith(':') || looksLikeTitle(text)) return true;
  if (marker !== null) return false;
  const isSetApart =
    next !== undefined &&
    (next.marker !== null || (isFirst && next.isAfterGap && text.includes(' ')));
  return (
    isSetApart ||
    (isFirst && (isHeading(text) || /\b(words|terms|list|vocab\w*|spellings?)\b/i.test(text)))
  );
}

/** A bare list of words, down the page or along it. */
export const readWords: Reader = (text) => {
  const lines = linesOf(text);
  const rows = lines.flatMap((line, index): Row[] => {
    const { number, source } = line;
    const parts = line.text
      .replace(/^[^:,]{0,40}: |\.$/g, '')
      .split(/ ?[,;\t] ?/)
      .filter(Boolean);
    const words = parts.length >= FEWEST_ON_A_LINE && parts.every(isWord) ? parts : [line.text];
    if (words.length === 1 && isCaption(line, lines[index + 1], index === 0))
      return [{ number, source, cells: [line.text], isTitle: true }];
    return words.map((word) => ({
      number,
      source,
      lines: 1 / words.length,
      cells: isWord(word) ? ['', word] : [clipped(word)],
    }));
  });
  const listed = rows.filter(({ isTitle }) => !isTitle);
  if (listed.length < FEWEST || shareOf(lines, ({ text: line }) => line.includes('?')) > 0.04)
    return null;
  if (shareOf(listed, ({ cells }) => cells.length > 1) < 0.8) return null;
  return {
    description: 'a list of words',
    rows,
    layout: { ...OWN_CELLS, isBare: true },
    trust: 0.6,
    doubt:
      'These are words with no questions, so they make a board for a host who invents the clues.',
  };
};
