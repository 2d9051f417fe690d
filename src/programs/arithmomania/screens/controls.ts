import { isAllowed, type Action } from '../../../games/arithmomania/game';
import { DIGITS } from '../../../games/arithmomania/puzzle';
import type { Control } from '../../../ui/nodes';
import type { Command, Menu } from '../../../ui/screen';
import { dailyCommands, EXIT_COMMAND } from '../../controls';
import { canStartDaily } from '../moves/update';
import type { Context, Intent, State } from '../state';
import { resultText } from '../daily';
import { marksIn } from '../pencil';

type Name =
  | 'New'
  | 'Easy'
  | 'Start'
  | 'Check'
  | 'Hint'
  | 'Reread'
  | 'Pencil'
  | 'Show'
  | 'Orig'
  | 'Mark'
  | 'Back'
  | 'Forward'
  | 'Delete';

export type Controls = Readonly<Record<Name, Control<Intent>>> & {
  /** A win's next step, where that is not NEW. */
  next: Control<Intent> | null;
};

function nextControl(state: State, { records, allowed }: Context): Control<Intent> | null {
  const next = (name: string, intent: Intent): Control<Intent> => ({
    id: 'next',
    name,
    label: name.toUpperCase(),
    keys: ['Enter'],
    intent,
  });
  if (state.isUnsigned && records.hiscores.some(({ id }) => id === state.hiscoreId))
    return next('Sign hiscore', { type: 'dialog', dialog: 'name' });
  const isToShare = state.game?.phase === 'won' && allowed.sharing && resultText(state) !== null;
  return isToShare ? next('Copy result', { type: 'copyResult' }) : null;
}

export function controlsOf(state: State, context: Context): Controls {
  const { game, cursor, hasPencil } = state;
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
  const isPlaying = game?.phase === 'playing';
  const next = nextControl(state, context);
  const isNewNext = game?.phase !== 'ready' && !isPlaying && !next;
  return {
    next,
    New: control('New', isNewNext ? ['n', 'Enter'] : ['n'], { type: 'new' }),
    Easy: control('Easy', ['e'], { type: 'dialog', dialog: 'easy' }, { type: 'start' }),
    Start: acting('Start', ['s', 'Enter'], { type: 'start' }),
    Check: acting('Check', ['c'], { type: 'check' }),
    Hint: { ...control('Hint', ['h'], { type: 'hint' }), disabled: !isPlaying },
    Reread: {
      ...control('Reread', ['r'], { type: 'reread' }),
      disabled: state.hintsTold === 0,
      repeats: true,
    },
    Pencil: {
      ...control('Pencil', ['p'], { type: 'pencil' }),
      ...(hasPencil && isPlaying && { name: 'Pen', label: 'PEN' }),
      disabled: !isPlaying,
    },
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
      ...(marksIn(state, cursor).length > 0 && { disabled: false }),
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
        command('Pencil', state.hasPencil ? 'Pen' : 'Pencil', { startsGroup: true }),
        command('Reread', 'Reread hint'),
      ],
    },
  ];
}
