import { range } from '../../../common/lists';
import { clockText } from '../../../common/text';
import { bottom, inset, rect, right, type Rect } from '../../../display/geometry';
import {
  CODE_LENGTH,
  feedbackFor,
  isOver,
  LINES,
  timeTaken,
  type Feedback,
} from '../../../games/codebreaker/game';
import { buttonRow, label, unitOf, type Unit } from '../../../ui/layout';
import { fillOval, type Brush, type Control, type Node } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import type { Context, Intent, Records, State } from '../state';
import { feedbackText, gameText, promptText, standingText } from '../words';
import { codeLabel, entryTiles, fixedTiles, isBeingTyped, keypadTiles, scratchpad } from './board';
import { extraControls, mainControls, sideControls } from './controls';

const PRACTICE = 'Practice';

interface Geometry {
  margin: number;
  tilePitch: number;
  tileHeight: number;
  keyPitch: number;
  /** The left edges of the three parts of a line. */
  pegs: number;
  feedback: number;
  pad: number;
  lineY: (line: number) => number;
  tile: (x: number, y: number) => Rect;
  /** From `x` to the right margin. */
  toMargin: (x: number, y: number, height: number) => Rect;
}

function geometryOf(area: Area): Geometry {
  const { width, height, cell } = area;
  const { across, down } = unitOf(area);
  const tileHeight = 18 * down;
  const margin = 2 * across;
  const tilePitch = 16 * across + 5;
  const linePitch = Math.floor((height - 72 * down) / LINES);
  const pegs = margin + cell.width + 2 * across;
  const feedback = pegs + CODE_LENGTH * tilePitch + 2 * across;
  const keyPitch = 8 * across + 3;
  const pad = feedback + CODE_LENGTH * keyPitch + 2 * across;
  const lineY = (line: number): number => 5 * down + (line + 1) * linePitch;
  const tile = (x: number, y: number): Rect => rect(x, y, tilePitch - across, tileHeight);
  const toMargin = (x: number, y: number, rows: number): Rect =>
    rect(x, y, width - margin - x, rows);
  return { margin, tilePitch, tileHeight, pegs, feedback, keyPitch, pad, lineY, tile, toMargin };
}

/** A solid key peg for the right column, and a ring for the wrong one. */
function drawFeedback(
  brush: Brush,
  { rightColumn, wrongColumn }: Feedback,
  pitch: number,
  { across, down }: Unit,
): void {
  for (const index of range(CODE_LENGTH)) {
    const peg = rect(index * pitch, 5 * down, 8 * across, 8 * down);
    if (index >= rightColumn + wrongColumn) brush.fill(inset(peg, 3 * across, 3 * down), 'dim');
    else fillOval(brush, peg, 'text');
    if (index >= rightColumn && index < rightColumn + wrongColumn)
      fillOval(brush, inset(peg, across, down), 'ground');
  }
}

function lineNodes(state: State, area: Area, line: number): Node<Intent>[] {
  const { margin, tilePitch, tileHeight, pegs, feedback, keyPitch, pad, lineY, tile, toMargin } =
    geometryOf(area);
  const y = lineY(line);
  const guess = state.game.guesses[line];
  const isCurrent = isBeingTyped(state, line);
  const place = (column: number): Rect => tile(pegs + column * tilePitch, y);
  const counts = guess ? feedbackFor(state.game.code, guess) : { rightColumn: 0, wrongColumn: 0 };
  return [
    label(`line-${line}`, rect(margin, y, area.cell.width, tileHeight), String(line + 1), {
      ink: isCurrent ? 'accent' : 'dim',
      name: '',
    }),
    ...(isCurrent ? entryTiles(state, place) : fixedTiles(`guess-${line}`, guess, place)),
    {
      kind: 'art',
      id: `feedback-${line}`,
      rect: rect(feedback, y, CODE_LENGTH * keyPitch, tileHeight),
      name: guess ? `Line ${line + 1}: ${guess.join(' ')}. ${feedbackText(counts)}` : '',
      draw: (brush) => drawFeedback(brush, counts, keyPitch, unitOf(area)),
    },
    scratchpad(state, line, toMargin(pad, y, tileHeight)),
  ];
}

/** While there are pegs to read, their legend takes the place of the player's standing. */
function subheadingNodes(state: State, area: Area, box: Rect, records: Records): Node<Intent>[] {
  const { game, practice } = state;
  if (game.guesses.length === 0 || isOver(game))
    return [label('standing', box, standingText(state, records), { tiny: true })];
  const legend = { tiny: true, name: '' };
  if (!practice) return [label('legend', box, '● right column  ○ wrong column', legend)];
  const width = PRACTICE.length * area.tinyCell.width;
  return [
    label('legend', { ...box, width: box.width - width }, '● right  ○ misplaced', legend),
    label('standing', { ...box, x: right(box) - width, width }, PRACTICE, {
      tiny: true,
      ink: 'accent',
    }),
  ];
}

export function pageNodes(state: State, area: Area, context: Context): Node<Intent>[] {
  const { now, records } = context;
  const { game } = state;
  const { margin, tilePitch, tileHeight, pegs, feedback, lineY, tile, toMargin } = geometryOf(area);
  const { cell } = area;
  const { down } = unitOf(area);
  const heading = toMargin(feedback, 2 * down, cell.height);
  const subheading = toMargin(feedback, bottom(heading) + 2 * down, cell.height);
  const time = rect(right(heading) - 5 * cell.width, heading.y, 5 * cell.width, cell.height);
  const buttons = toMargin(margin, area.height - area.buttonHeight - 2 * down, area.buttonHeight);
  const keypad = rect(margin, buttons.y - tileHeight - 2 * down, 8 * tilePitch, tileHeight);
  const promptY = lineY(LINES - 1) + tileHeight;
  const mainRow = toMargin(
    isOver(game) ? margin : right(keypad) + margin,
    keypad.y + 2 * down,
    area.buttonHeight,
  );
  const keyedRow = (row: Rect, controls: Control<Intent>[]): Node<Intent>[] =>
    buttonRow(area, row, context.hasKeys ? controls.map(showKey) : controls);
  const secret = fixedTiles('code', game.code, (column) =>
    tile(pegs + column * tilePitch, down),
  ).map((peg, column): Node<Intent> => ({
    ...peg,
    ...(isOver(game) ? {} : { label: '?', ink: 'shadow' }),
    name: column === 0 ? codeLabel(state) : '',
  }));
  return [
    ...secret,
    label(
      'who',
      { ...heading, width: time.x - heading.x },
      `${state.player ?? 'Guest'}, ${gameText(state)}`,
      { ink: 'accent' },
    ),
    label('time', time, clockText(timeTaken(game, now))),
    ...subheadingNodes(state, area, subheading, records),
    ...range(LINES).flatMap((line) => lineNodes(state, area, line)),
    label(
      'prompt',
      toMargin(margin, promptY, keypad.y - promptY),
      promptText(state, !context.hasKeys),
      { ink: isOver(game) || state.complaint || state.possible ? 'accent' : 'text' },
    ),
    ...keypadTiles(state, (index) => tile(margin + index * tilePitch, keypad.y)),
    ...keyedRow(mainRow, [...mainControls(state), ...extraControls(state, context)]),
    ...keyedRow(buttons, sideControls(state)),
  ];
}

/** A letter key shows as an underline; a sign has to be written out. */
function showKey(control: Control<Intent>): Control<Intent> {
  const [key = ''] = control.keys ?? [];
  return /^[.=]$/.test(key)
    ? { ...control, name: control.label, label: `${control.label} (${key})` }
    : control;
}
