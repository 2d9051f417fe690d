import { range } from '../../../common/lists';
import { capitalised } from '../../../common/text';
import { bottom, centred, rect, right, type Rect } from '../../../display/geometry';
import {
  initialOf,
  LONGEST_QUESTION,
  PAGE_SIZE,
  QUESTION_COLUMNS,
  QUESTION_ROWS,
} from '../../../questions/question';
import { buttonRow, cells, label, paragraph, unitOf } from '../../../ui/layout';
import type { Node } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import { adviceFor, indexOf, linesOf, placeText, questionFrom } from '../moves/entry';
import type { Intent, Records, State } from '../state';
import { entryControls } from './controls';

/** The last of a question's 160 characters is its closing space. */
const LONGEST_TYPED = LONGEST_QUESTION - 1;
const LONGEST_ANSWER_LINE = 240;

type Layout = Record<
  'heading' | 'count' | 'question' | 'answerLabel' | 'answer' | 'advice' | 'buttons',
  Rect
> & {
  furniture: Node<Intent>[];
};

/** The letters of this page so far, with a dot for each question still to come. */
function initialsOn(state: State, records: Records): string[] {
  const index = indexOf(state, records);
  const typed = questionFrom(linesOf(state));
  return range(PAGE_SIZE, index - (index % PAGE_SIZE)).map((each) => {
    const question = each === index ? typed : records.questions[each];
    return question?.answer ? initialOf(question) : '';
  });
}

function stripLayout(area: Area, heading: string, initials: readonly string[]): Layout {
  const letters = initials.map((letter) => letter || '·').join('');
  return {
    heading: cells(area, 45, 1, 47),
    count: cells(area, 35, 5, 7),
    question: cells(area, 2, 1, QUESTION_COLUMNS, QUESTION_ROWS),
    answerLabel: cells(area, 2, 5, 20),
    answer: cells(area, 2, 6, QUESTION_COLUMNS),
    advice: cells(area, 45, 4, 47, 2),
    buttons: cells(area, 2, 7, 90),
    furniture: [
      {
        kind: 'panel',
        id: 'card',
        rect: cells(area, 0, 0, 43, 7),
        banner: 'Question, as the game shows it',
      },
      { kind: 'panel', id: 'notes', rect: cells(area, 43, 0, 51, 7), banner: heading },
      label('initials', cells(area, 45, 2, 47), `This page: ${letters}`, { tiny: true, name: '' }),
    ],
  };
}

function pageLayout(
  area: Area,
  heading: string,
  initials: readonly string[],
  current: number,
): Layout {
  const { width, height, cell, buttonHeight } = area;
  const { across, down } = unitOf(area);
  const line = cell.height + down;
  const margin = 3 * across;
  const band = (y: number, rows: number): Rect => rect(margin, y, width - 2 * margin, rows);
  const isBare = width === QUESTION_COLUMNS * cell.width;
  const size = {
    width: QUESTION_COLUMNS * cell.width + (isBare ? 0 : 12),
    height: QUESTION_ROWS * cell.height + (isBare ? 0 : 6 * down),
  };
  const question = centred(size, band(28 * down, size.height));
  const column = isBare ? band(0, 0) : question;
  const under = (y: number, rows: number): Rect => rect(column.x, y, column.width, rows);
  const answer = under(bottom(question) + 14 * down, 14 * down);
  const buttons = band(height - buttonHeight - 3 * down, buttonHeight);
  const pitch = 22 * across;
  const tilesTop = buttons.y - 45 * down;
  const tiles = initials.map((letter, index): Node<Intent> => ({
    kind: 'tile',
    id: `initial-${index}`,
    rect: rect(
      (width - 10 * pitch) / 2 + (index % 10) * pitch,
      tilesTop + Math.floor(index / 10) * 21 * down,
      pitch - 2 * across,
      20 * down,
    ),
    label: letter,
    name: '',
    shape: 'slot',
    ...(letter === 'B' && { ink: 'first' }),
    selected: index === current,
  }));
  return {
    heading: under(16 * down, line),
    count: rect(right(column) - 7 * cell.width, bottom(question) + 3 * down, 7 * cell.width, line),
    question,
    answerLabel: { ...under(bottom(question) + 3 * down, line), width: 20 * cell.width },
    answer,
    advice: band(bottom(answer) + 8 * down, 20 * down),
    buttons,
    furniture: [
      label('title', band(3 * down, line), heading.toUpperCase(), {
        ink: 'accent',
        align: 'centre',
        bold: true,
      }),
      ...tiles,
    ],
  };
}

export function entryStatus(state: State, records: Records): string {
  return state.news || adviceFor(linesOf(state), indexOf(state, records), records);
}

export function entryNodes(state: State, area: Area, records: Records): Node<Intent>[] {
  const index = indexOf(state, records);
  const lines = linesOf(state);
  const heading = `${state.screen === 'write' ? 'Write' : 'Change'} ${records.name || 'file'}`;
  const initials = initialsOn(state, records);
  const layout =
    area.layout === 'strip'
      ? stripLayout(area, heading, initials)
      : pageLayout(area, heading, initials, index % PAGE_SIZE);
  // Each question has fields of its own, so that the focus starts again at the top.
  const answerId = `answer-${index}`;
  return [
    ...layout.furniture,
    label('place', layout.heading, placeText(index)),
    {
      kind: 'field',
      id: `question-${index}`,
      name: 'Question',
      rect: layout.question,
      next: lines.question.trim() === '' ? undefined : answerId,
      input: {
        value: lines.question,
        maxLength: LONGEST_TYPED,
        entered: { type: 'field', field: 'question' },
        edit: (question) => ({ type: 'type', lines: { question } }),
      },
    },
    label('count', layout.count, `${lines.question.length}/${LONGEST_TYPED}`, { align: 'right' }),
    label('answer-label', layout.answerLabel, 'Answer', { name: '' }),
    {
      kind: 'field',
      id: answerId,
      name: 'Answer',
      rect: layout.answer,
      input: {
        value: capitalised(lines.answer),
        maxLength: LONGEST_ANSWER_LINE,
        entered: { type: 'field', field: 'answer' },
        resumes: state.field === 'answer',
        edit: (answer) => ({ type: 'type', lines: { answer } }),
      },
    },
    paragraph(area, 'advice', layout.advice, 2, entryStatus(state, records), {
      ink: 'accent',
      align: area.layout === 'page' ? 'centre' : 'left',
    }),
    ...buttonRow(area, layout.buttons, entryControls(state)),
  ];
}
