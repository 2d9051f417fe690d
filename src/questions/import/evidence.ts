import { sum } from '../../common/lists';
import { LONGEST_ANSWER } from '../question';
import { CERTAIN, type Layout, type Offer, type Row, type Sheet } from './model';
import { isCounting } from './tables/columns';
import { headedLayout } from './tables/headings';
import { layoutOf, unfolded } from './tables/layout';
import { draftOf, isFurniture, type Draft } from './tables/row';
import { looksLikeQuestion, wordCount } from './wording';

const SAMPLE_ROWS = 500;
/** A title counts against a reading, but less than a row that makes no sense. */
const WEIGHT_OF_A_TITLE = 0.2;
const MISCUT = 0.3;
/** Below this, the user is told to check a reading. */
export const CONVINCING = 0.55;

/** The signs that a line has been divided in the wrong place. */
function isMiscut(text: string, answer: string): boolean {
  return (
    (answer.includes('?') && !text.includes('?') && wordCount(answer) > 4) ||
    (looksLikeQuestion(answer) && /^\p{Ll}/u.test(text) && wordCount(answer) > 3) ||
    /\? ?([-–—=*,;:|→]|[[(][^()]*[\])]$)/.test(text.slice(-80)) ||
    /^(,|;|\||[-–—] |(and|but|which|because) )/.test(answer) ||
    /^(q|a|question|answer|ans|correct answer|name|term|definition|\(?\d{0,3}[a-h]?[.)])$/i.test(
      text,
    ) ||
    (wordCount(text) > 4 && wordCount(answer) > 6 && !looksLikeQuestion(text))
  );
}

/** From 0 to 1: how much a row is like a question and its answer. */
function likelihood({ text, right: [answer] }: Draft, { isBare }: Layout): number {
  if (answer === undefined) return looksLikeQuestion(text) ? 0.1 : 0;
  if (text === '') return isBare ? 1 : 0;
  if (isMiscut(text, answer)) return MISCUT;
  if (answer.length > LONGEST_ANSWER) return 0.5;
  return looksLikeQuestion(text) || /[?_]/.test(text) ? 1 : 0.8;
}

function evidenceOf(rows: readonly Row[], layout: Layout): number {
  const judged = rows.slice(0, SAMPLE_ROWS).map((row) => {
    const draft = draftOf(row, layout);
    const lines = row.lines ?? 1;
    if (isFurniture(row, draft, layout)) return { weight: lines * WEIGHT_OF_A_TITLE, merit: 0 };
    return { weight: lines, merit: row.fault ? MISCUT : likelihood(draft, layout) };
  });
  const answers = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells[layout.columns.answer] ?? '');
  const hasOnlyRowNumbers =
    layout.columns.answer < layout.columns.question && answers.length > 3 && isCounting(answers);
  const earned = sum(judged.map(({ weight, merit }) => weight * merit));
  return (
    ((hasOnlyRowNumbers ? MISCUT : 1) * earned) / (sum(judged.map(({ weight }) => weight)) || 1)
  );
}

/** An offer with its layout, and the evidence for it: what its rows say, times what its form says. */
export function weighed({ trust, ...offer }: Offer): Sheet {
  const rows = offer.layout ? offer.rows : unfolded(offer.rows);
  const layout = offer.layout ?? layoutOf(rows);
  const isHeaded = !offer.layout && headedLayout(rows) !== null;
  const evidence =
    trust === CERTAIN ? CERTAIN : evidenceOf(rows, layout) * trust + Number(isHeaded);
  return { ...offer, name: '', rows, layout, evidence, isChosen: true };
}

/** Why a reading should be checked, if it should. Headings and signatures speak for themselves. */
export function doubtOfForm(sheet: Sheet, layout: Layout, read: readonly Row[]): string | null {
  if (sheet.evidence > 1.5 || layout.headingRow !== null || read.length === 0) return null;
  const miscut = read.filter((row) => likelihood(draftOf(row, layout), layout) === MISCUT);
  const numbers = miscut.slice(0, 5).map(({ number }) => number);
  if (miscut.length > 0) {
    const more = miscut.length > numbers.length ? ' and others' : '';
    return `The question and the answer may be divided wrongly in ${numbers.length > 1 ? 'rows' : 'row'} ${numbers.join(', ')}${more}.`;
  }
  return sheet.evidence < CONVINCING && !sheet.doubt
    ? `Much of it does not read as questions and answers. It was taken for ${sheet.description}.`
    : null;
}
