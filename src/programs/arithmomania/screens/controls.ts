import { isAllowed, type Action } from '../../../games/arithmomania/game';
import { DIGITS } from '../../../games/arithmomania/puzzle';
import type { Control } from '../../../ui/nodes';
import type { Command, Menu } from '../../../ui/screen';
import { dailyCommands, EXIT_COMMAND } from '../../controls';
import { canStartDaily } from '../moves/update';
import type { Context, Intent, State } from '../state';
import { clockLine, resultText } from '../words';
import { itemAt, sum } from '../../../common/lists';
import { rect } from '../../../display/geometry';
import type { CloseUp, Piece } from '../../../ui/close-up';
import { captionsOf, cellTiles, type TablePlace } from './table';

const COLUMNS = [50, 22, 50, 22, 50, 20, 42];
const ROWS = [47, 19, 47, 19, 47, 16, 23];

const place: TablePlace = (column, row) =>
  rect(
    sum(COLUMNS.slice(0, column)),
    sum(ROWS.slice(0, row)),
    itemAt(COLUMNS, column),
    itemAt(ROWS, row),
  );

export function closeUpOf(state: State, status: string, now: number): CloseUp {
  const pieces = [
    ...cellTiles(state, place).map((tile): Piece => ({
      ...tile,
      text: tile.label,
      shape: 'tile',
      // A touched number goes only to a gap that has been picked, and not to the keyboard's cursor.
      selected: state.aimed && tile.selected === true,
      ink: tile.shape === 'fixed' ? 'second' : tile.ink,
    })),
    ...captionsOf(state, place).map((caption): Piece => ({
      ...caption,
      text: caption.text.replace('*', '×').replace('/', '÷').replace('-', '−'),
      shape: 'text',
      ink: caption.isHinted ? 'good' : caption.isResult ? 'accent' : undefined,
    })),
  ];
  return {
    caption: clockLine(state, now),
    text: status,
    rows: 2,
    board: { width: sum(COLUMNS), height: sum(ROWS), pieces },
  };
}

type Name =
  | 'New'
  | 'Easy'
  | 'Start'
  | 'Check'
  | 'Hint'
  | 'Show'
  | 'Orig'
  | 'Mark'
  | 'Back'
  | 'Forward'
  | 'Delete';

export type Controls = Readonly<Record<Name, Control<Intent>>>;

export function controlsOf({ game, cursor }: State): Controls {
  const control = (
    name: Name,
    keys: string[],
    intent: Intent,
    needs?: Action,
  ): Control<Intent> => ({
    id: name.toLowerCase(),
    name,
    label: name.toUpperCase(),
    keys,
    intent,
    disabled: needs !== undefined && !(game && isAllowed(game, needs)),
  });
  const acting = (name: Name, keys: string[], action: Action): Control<Intent> =>
    control(name, keys, { type: 'act', action }, action);
  const isIdle = game?.phase !== 'ready' && game?.phase !== 'playing';
  return {
    New: control('New', isIdle ? ['n', 'Enter'] : ['n'], { type: 'new' }),
    Easy: control('Easy', ['e'], { type: 'dialog', dialog: 'easy' }, { type: 'start' }),
    Start: acting('Start', ['s', 'Enter'], { type: 'start' }),
    Check: acting('Check', ['c'], { type: 'check' }),
    Hint: { ...control('Hint', ['h'], { type: 'hint' }), disabled: game?.phase !== 'playing' },
    Show: acting('Show', ['w'], { type: 'show' }),
    Orig: acting('Orig', ['o'], { type: 'orig' }),
    Mark: acting('Mark', ['m'], { type: 'mark' }),
    Back: { ...acting('Back', ['<', ','], { type: 'back' }), label: '<<', repeats: true },
    Forward: { ...acting('Forward', ['>', '.'], { type: 'forward' }), label: '>>', repeats: true },
    Delete: {
      ...control(
        'Delete',
        ['d', 'Backspace', 'Delete'],
        { type: 'delete' },
        { type: 'delete', cell: cursor },
      ),
      purpose: 'eraser',
    },
  };
}

export const KEYS: Readonly<Record<string, Intent>> = {
  ...Object.fromEntries(
    DIGITS.map((digit): [number, Intent] => [digit, { type: 'digit', digit, typed: true }]),
  ),
  ArrowLeft: { type: 'move', across: -1, down: 0 },
  ArrowRight: { type: 'move', across: 1, down: 0 },
  ArrowUp: { type: 'move', across: 0, down: -1 },
  ArrowDown: { type: 'move', across: 0, down: 1 },
};

export function menusOf(state: State, controls: Controls, context: Context): Menu<Intent>[] {
  const command = (
    name: Name,
    label: string,
    extras: Partial<Command<Intent>> = {},
  ): Command<Intent> => {
    const { id, intent, disabled } = controls[name];
    return { id, label, intent, disabled, ...extras };
  };
  return [
    {
      title: 'Game',
      commands: [
        command('New', 'New puzzle', { shortcut: 'G' }),
        command('Easy', 'Easy...'),
        command('Start', 'Start'),
        command('Check', 'Check', { shortcut: 'K' }),
        command('Hint', 'Hint'),
        command('Show', 'Show solution'),
        ...dailyCommands('Daily puzzle', context, {
          start: canStartDaily(state, context),
          copy: resultText(state) !== null,
        }),
        {
          id: 'hiscores',
          label: 'Hiscores',
          shortcut: 'S',
          intent: { type: 'dialog', dialog: 'hiscores' },
          startsGroup: true,
        },
        EXIT_COMMAND,
      ],
    },
    {
      title: 'Moves',
      commands: [
        command('Back', 'Step back', { shortcut: 'Z' }),
        command('Forward', 'Step forward', { shortcut: 'Y' }),
        command('Mark', 'Mark position', { startsGroup: true }),
        command('Orig', 'Return to mark', { shortcut: 'O' }),
      ],
    },
  ];
}
