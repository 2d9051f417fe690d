import { range } from '../../../common/lists';
import { clockText } from '../../../common/text';
import {
  feedbackFor,
  isOver,
  isWon,
  LINES,
  LONGEST_NOTE,
  timeTaken,
} from '../../../games/codebreaker/game';
import { buttonRow, cells, label } from '../../../ui/layout';
import type { Node } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import type { Context, Intent, State } from '../state';
import { feedbackText, gameText, promptText, standingText } from '../words';
import { codeLabel, entryTiles, fixedTiles, isBeingTyped, keypadTiles, scratchpad } from './board';
import { extraControls, mainControls, sideControls } from './controls';

const BOARD_COLUMNS = 67;
const SIDE = BOARD_COLUMNS + 1;
const SIDE_COLUMNS = 25;
const HEADINGS = `     Guess    Right col  Wrong  Scratchpad`.padEnd(BOARD_COLUMNS - 2);

function lineNodes(state: State, area: Area, line: number): Node<Intent>[] {
  const row = line + 1;
  const guess = state.game.guesses[line];
  const place = (column: number): Node['rect'] => cells(area, 3 + 3 * column, row, 3);
  const number = label(`line-${line}`, cells(area, 1, row, 1), String(row), {
    tiny: true,
    name: '',
  });
  const pad = scratchpad(state, line, cells(area, 33, row, LONGEST_NOTE + 1));
  if (isBeingTyped(state, line)) return [number, ...entryTiles(state, place), pad];
  if (!guess)
    return [
      number,
      label(`empty-${line}`, cells(area, 3, row, 12), ' ·  ·  ·  ·', { grey: true, name: '' }),
      pad,
    ];
  const feedback = feedbackFor(state.game.code, guess);
  const count = (pegs: number, peg: string): string => `${pegs} ${peg.repeat(pegs)}`;
  const counts = count(feedback.rightColumn, '●').padEnd(9) + count(feedback.wrongColumn, '○');
  const name = `Line ${row}: ${guess.join(' ')}. ${feedbackText(feedback)}`;
  return [
    number,
    ...fixedTiles(`guess-${line}`, guess, place),
    label(`feedback-${line}`, cells(area, 17, row, 15), counts, { name }),
    pad,
  ];
}

export function stripNodes(state: State, area: Area, context: Context): Node<Intent>[] {
  const { now, records } = context;
  const { game } = state;
  const side = sideControls(state);
  const prompt = promptText(state, !context.hasKeys);
  const code = isOver(game) ? game.code.join(' ') : '? ? ? ?';
  return [
    { kind: 'panel', id: 'board', rect: cells(area, 0, 0, BOARD_COLUMNS, 7), banner: HEADINGS },
    {
      kind: 'panel',
      id: 'side',
      rect: cells(area, SIDE - 1, 0, SIDE_COLUMNS + 2, 8),
      banner: `${state.player ?? 'Guest'} - ${gameText(state)}`,
    },
    ...range(LINES).flatMap((line) => lineNodes(state, area, line)),
    label('code-label', cells(area, SIDE + 1, 1, 4), 'Code', { tiny: true, name: '' }),
    label('code', cells(area, SIDE + 6, 1, 7), code, {
      bold: true,
      name: codeLabel(state),
      flash: isWon(game),
    }),
    label('time', cells(area, SIDE + 19, 1, 5), clockText(timeTaken(game, now))),
    label('standing', cells(area, SIDE + 1, 2, 23), standingText(state, records), { tiny: true }),
    ...keypadTiles(state, (index) => cells(area, SIDE + 3 * index, 4, 3)),
    label('prompt', cells(area, 1, 7, 39), prompt, { bold: isOver(game) }),
    ...buttonRow(area, cells(area, 42, 7, 24), mainControls(state)),
    ...buttonRow(area, cells(area, SIDE + 1, 5, 23), extraControls(state, context)),
    ...buttonRow(
      area,
      cells(area, SIDE + 1, 6, 23),
      side.slice(0, 2).map((control) => ({ ...control, label: control.label.padEnd(6) })),
    ),
    ...buttonRow(area, cells(area, SIDE + 1, 7, 24), side.slice(2)),
  ];
}
