import { sum } from '../../../common/lists';
import { bottom, rect, right, type Rect } from '../../../display/geometry';
import { isOver } from '../../../games/codebreaker/game';
import { button, buttonRow, label, unitOf } from '../../../ui/layout';
import type { Control, Node } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import type { Context, Intent, State } from '../state';
import { gameText, standingText } from '../words';
import { keypadTiles } from './board';
import { otherControls, mainControls, sideControls, withSign } from './controls';
import { promptAt, type Moment } from './moment';
import { boardNodes, planBoard } from './peg-board';
import { inPixels } from './pen';
import { safeNodes } from './safe';

const MARGIN = 2;
const HEADING = 18;
const KEY_PITCH = 20;
const KEY_HEIGHT = 18;
const PROMPT = 11;

/** While there are pegs to read, their legend takes the place of the player's standing. */
function subheading(state: State, box: Rect, { records }: Context): Node<Intent> {
  const { game, practice } = state;
  if (game.guesses.length === 0 || isOver(game))
    return label('standing', box, standingText(state, records), { tiny: true });
  const legend = practice ? '● right  ○ misplaced  Practice' : '● right column  ○ wrong column';
  return label('legend', box, legend, { tiny: true, name: practice ? 'Practice' : '' });
}

/** An ending's next step takes all the room that the other buttons can spare. */
function endingRow(
  area: Area,
  row: Rect,
  [next, ...others]: readonly Control<Intent>[],
): Node<Intent>[] {
  const gap = 4 * unitOf(area).across;
  const width = sum(others.map((control) => area.buttonWidth(control) + 2 * gap));
  return [
    ...(next ? [button(next, { ...row, width: row.width - width })] : []),
    ...buttonRow(area, { ...row, x: right(row) - width + gap, width: width - gap }, others),
  ];
}

/** A peg board and its notepad on the left, the safe on the right, and the keys below. */
export function pageNodes(
  state: State,
  area: Area,
  context: Context,
  moment: Moment,
): Node<Intent>[] {
  const { game } = state;
  const unit = unitOf(area);
  const place = (box: Rect): Rect => inPixels(box, unit);
  const edge = Math.floor(area.width / unit.across) - MARGIN;
  const toEdge = (x: number, y: number, height: number): Rect => rect(x, y, edge - x, height);
  const buttonHeight = area.buttonHeight / unit.down;
  const buttons = toEdge(
    MARGIN,
    Math.floor(area.height / unit.down) - buttonHeight - 2,
    buttonHeight,
  );
  const keysY = buttons.y - KEY_HEIGHT - 2;
  const plan = planBoard(area, toEdge(MARGIN, HEADING, keysY - PROMPT - HEADING));
  const foot = bottom(plan.board);
  const heading = rect(MARGIN, 1, right(plan.notepad), 8);
  const safe = toEdge(right(plan.notepad) + MARGIN, MARGIN, foot - MARGIN);
  const labelled = (controls: Control<Intent>[]): Control<Intent>[] =>
    context.input === 'keys' ? controls.map(withSign) : controls;
  const main = labelled([...mainControls(state, context), ...otherControls(state, context)]);
  const mainRow = (x: number): Rect => place(toEdge(x, keysY + 2, buttonHeight));
  return [
    label('who', place(heading), `${state.player ?? 'Guest'}, ${gameText(state)}`, {
      ink: 'accent',
    }),
    subheading(state, place({ ...heading, y: bottom(heading) + 1 }), context),
    ...safeNodes(state, area, safe, context.now, moment),
    ...boardNodes(state, area, plan, edge, moment),
    label(
      'prompt',
      place(toEdge(MARGIN, foot, keysY - foot)),
      promptAt(state, context.input, moment),
      {
        ink: isOver(game) || state.complaint || state.possible ? 'accent' : 'text',
      },
    ),
    ...keypadTiles(state, (index) =>
      place(rect(MARGIN + index * KEY_PITCH, keysY, KEY_PITCH - 1, KEY_HEIGHT)),
    ),
    ...(isOver(game)
      ? endingRow(area, mainRow(MARGIN), main)
      : buttonRow(area, mainRow(2 * MARGIN + game.level * KEY_PITCH), main)),
    ...buttonRow(area, place(buttons), labelled(sideControls(state))),
  ];
}
