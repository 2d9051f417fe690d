import { sum } from '../../../common/lists';
import { bottom, inset, rect, right, type Rect } from '../../../display/geometry';
import { QUESTION_COLUMNS, QUESTION_ROWS } from '../../../questions/question';
import { inkOn, type Surface } from '../../../ui/inks';
import { button, buttonRow, label, paragraph } from '../../../ui/layout';
import type { Brush, Control, Node } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import type { Context } from '../../program';
import { SEATS, type Intent, type Records, type State } from '../state';
import { boardNodes, boardSize, SURFACES, type BoardStyle } from './board';
import { buzzerControl } from './controls';
import { deskNodes } from './desk';
import { drawBevelled, fillHexagon, pageHexagon } from './hexagon';
import { answerNode, captionsOf, timerNodes } from './question-nodes';
import type { Face, Show } from './show';

const CORNER = { x: 0, y: 0 };

const CELL_SURFACES: Readonly<Record<Face['kind'], Surface>> = {
  ...SURFACES,
  free: 'tile',
  clue: 'second',
  gold: 'tile',
  blocked: 'first',
};

function styleFor({ stretch }: Area): BoardStyle {
  const shape = pageHexagon(stretch);
  const whole = { ...CORNER, ...shape };
  const drawCell = (
    brush: Brush,
    { kind, letters, isCurrent, isThreat, isOnWinningPath }: Face,
  ): void => {
    const surface = CELL_SURFACES[kind];
    const fill = (ink: Parameters<Brush['fill']>[1], depth: number): void =>
      fillHexagon(brush, shape, CORNER, ink, depth, stretch);
    drawBevelled(brush, shape, CORNER, surface, stretch);
    if (kind === 'blocked') fill('shadow', 2);
    if (isThreat && brush.flash()) fill(kind === 'blue' ? 'firstLight' : 'secondDark', 3);
    if (isOnWinningPath) {
      fill('tile', 1);
      fill(surface, 4);
      brush.large(whole, '*', inkOn(surface));
    }
    if (isCurrent) {
      fill('shine', 1);
      fill('bad', 3);
    }
    if (kind === 'free') brush.large(whole, letters, isCurrent ? 'shine' : 'shadow');
    if (kind === 'clue') brush.small(whole, letters, isCurrent ? 'shine' : 'shadow');
  };
  return { shape, edge: { width: 7 * stretch, height: 3 }, gold: 'tile', drawCell };
}

/** The two rows under the question: prompt or answer, then timer and buttons. */
function footNodes(state: State, show: Show, area: Area, top: Rect, now: number): Node<Intent>[] {
  const { controls, timer, entry, prompt } = show;
  const { cell, stretch, buttonHeight } = area;
  const foot = { ...top, y: area.height - buttonHeight - stretch, height: buttonHeight };
  const gap = 4 * stretch;
  const whose = entry ? `${entry.isPassed ? 'Over to ' : ''}${entry.name}:` : '';
  const caption = { ...top, width: whose.length * cell.width };
  const upper = entry
    ? [
        label('prompt', caption, whose, { ink: 'accent', name: prompt }),
        answerNode(
          state,
          entry,
          { ...top, x: right(caption) + 2, width: top.width - caption.width - 2 },
          area,
        ),
      ]
    : [
        label('prompt', top, prompt, {
          ink: 'accent',
          align: 'centre',
          bold: show.isCelebrating === true,
        }),
      ];
  if (!timer)
    return [
      ...upper,
      ...buttonRow(area, inset(foot, controls.length > 2 ? 0 : 40 * stretch, 0), controls),
    ];
  const buttonsWidth = sum(controls.map((control) => area.buttonWidth(control) + gap));
  const digits = rect(
    right(foot) - buttonsWidth - 2 * cell.width,
    foot.y,
    2 * cell.width,
    foot.height,
  );
  const bar = rect(foot.x, foot.y + 2, digits.x - foot.x - gap, foot.height - 4);
  const buttons = { ...foot, x: right(digits) + gap, width: buttonsWidth - gap };
  return [...upper, ...timerNodes(timer, now, bar, digits), ...buttonRow(area, buttons, controls)];
}

/** Answers to choose from take the place of the board. */
function choiceNodes(
  choices: readonly Control<Intent>[],
  space: Rect,
  { stretch }: Area,
): Node<Intent>[] {
  const pitch = Math.floor(space.height / 4);
  return choices.flatMap((control, index): Node<Intent>[] => {
    const row = rect(
      space.x + 4 * stretch,
      space.y + 3 + index * pitch,
      space.width - 8 * stretch,
      pitch - 6,
    );
    const number = { ...row, width: 24 * stretch };
    return [
      {
        kind: 'tile',
        id: `number-${index}`,
        rect: number,
        label: String(index + 1),
        name: '',
        shape: 'fixed',
        ink: 'tile',
      },
      button(control, { ...row, x: right(number) + 4 * stretch, width: row.width - 28 * stretch }),
    ];
  });
}

function studioNodes(
  state: State,
  show: Show,
  area: Area,
  space: Rect,
  context: Context<Records>,
): Node<Intent>[] {
  const { round } = state;
  const { width, stretch, buttonHeight } = area;
  const style = styleFor(area);
  const board = { x: (width - boardSize(style).width) / 2, y: space.y };
  const deskWidth = board.x - space.x - 3 * stretch;
  const desks = SEATS.flatMap((seat): Node<Intent>[] => {
    const desk = rect(
      seat === 0 ? space.x : right(space) - deskWidth,
      space.y,
      deskWidth,
      space.height - 11,
    );
    const buzzer = rect(
      desk.x + 4 * stretch,
      bottom(desk) - buttonHeight - 14,
      desk.width - 8 * stretch,
      buttonHeight + 10,
    );
    return [
      { kind: 'panel', id: `desk-${seat}`, rect: desk },
      ...(round
        ? deskNodes(round, seat, show.spotlight === seat, context.records, desk, area)
        : []),
      label(
        `round-${seat}`,
        rect(desk.x, bottom(desk) + 2, desk.width, 8),
        captionsOf(state)[seat],
        { align: 'centre', tiny: true },
      ),
      { ...button(buzzerControl(state, seat, context), buzzer), instant: true },
    ];
  });
  return [...boardNodes(show.faces, style, board), ...desks];
}

export function pageNodes(
  state: State,
  show: Show,
  area: Area,
  context: Context<Records>,
): Node<Intent>[] {
  const { width, stretch, cell } = area;
  const margin = stretch === 1 ? 2 : 4 * stretch;
  const space = rect(margin, 2 * stretch - 1, width - 2 * margin, boardSize(styleFor(area)).height);
  // A page that is exactly one question wide has no room for a frame.
  const isBare = width === QUESTION_COLUMNS * cell.width;
  const textHeight = QUESTION_ROWS * cell.height;
  const panel = isBare
    ? rect(0, bottom(space) + 2, width, textHeight + 2)
    : rect(margin, bottom(space) + 3, space.width, textHeight + 10);
  const text = isBare ? inset(panel, 0, 1) : inset(panel, 2 * cell.width, 3);
  const top = rect(margin, bottom(panel) + stretch, space.width, 10 + 2 * stretch);
  return [
    ...(show.choices
      ? choiceNodes(show.choices, space, area)
      : studioNodes(state, show, area, space, context)),
    { kind: 'panel', id: 'question-panel', rect: panel, borderless: isBare },
    paragraph(area, 'question', text, QUESTION_ROWS, show.panel, { ink: show.panelInk ?? 'text' }),
    ...footNodes(state, show, area, top, context.now),
  ];
}
