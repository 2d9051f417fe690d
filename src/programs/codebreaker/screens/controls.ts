import { itemAt, range } from '../../../common/lists';
import { isOver, LINES } from '../../../games/codebreaker/game';
import type { Control } from '../../../ui/nodes';
import type { Menu } from '../../../ui/screen';
import { control, dailyCommands, EXIT_COMMAND } from '../../controls';
import { canChangePlayer, canClaim, canCopyResult, canStartDaily } from '../moves/update';
import type { Context, Intent, State } from '../state';

const PLAYER: Intent = { type: 'open', dialog: 'player' };
const SCORES: Intent = { type: 'open', dialog: 'scores' };
const REVIEW: Intent = { type: 'open', dialog: 'review' };

/** The line being typed, or the last one once the game is over. */
function currentLine({ game }: State): number {
  return Math.max(0, game.guesses.length - (isOver(game) ? 1 : 0));
}

/** What may follow a game, with the most pressing first: a score to keep, then a result to share. */
function endingControls(state: State, context: Context): Control<Intent>[] {
  const controls: Control<Intent>[] = [];
  const canCopy = canCopyResult(state, context);
  if (canClaim(state))
    controls.push(control('claim', 'Keep score', ['k'], { type: 'open', dialog: 'claim' }));
  if (canCopy) controls.push(control('copy-result', 'Copy result', ['c'], { type: 'copyResult' }));
  controls.push(control('again', 'Again', ['=', '+'], { type: 'again' }));
  if (!canCopy && canStartDaily(state, context))
    controls.push(control('daily', 'Daily', ['d'], { type: 'daily' }));
  return controls;
}

/** The buttons that move the game on. An ending has only one, which Enter presses. */
export function mainControls(state: State, context: Context): Control<Intent>[] {
  if (state.pad !== null)
    return [control('done', 'Done', ['Enter', 'Escape'], { type: 'pad', line: null })];
  if (isOver(state.game)) {
    const next = itemAt(endingControls(state, context), 0);
    return [{ ...next, keys: [...(next.keys ?? []), 'Enter'] }];
  }
  return [
    {
      id: 'delete',
      label: 'Delete',
      keys: ['Backspace', 'Delete'],
      intent: { type: 'delete' },
      repeats: true,
      purpose: 'eraser',
    },
    { ...control('enter', 'Try', ['Enter'], { type: 'enter' }), name: 'Try this line' },
  ];
}

/** A hint during a game, and after one at most two other ways on. */
export function otherControls(state: State, context: Context): Control<Intent>[] {
  if (state.pad !== null) return [];
  return isOver(state.game)
    ? endingControls(state, context).slice(1)
    : [control('hint', 'Hint', ['h'], { type: 'hint' })];
}

/** A letter key shows as an underline; a sign has to be written out. */
export function withSign(control: Control<Intent>): Control<Intent> {
  const [key = ''] = control.keys ?? [];
  return /^[.=]$/.test(key)
    ? { ...control, name: control.label, label: `${control.label} (${key})` }
    : control;
}

export function sideControls(state: State): Control<Intent>[] {
  return [
    control('notes', 'Notes', ['.', '>'], { type: 'pad', line: currentLine(state) }),
    isOver(state.game)
      ? control('review', 'Review', ['r'], REVIEW)
      : control('give-up', 'Give up', ['g'], { type: 'giveUp' }),
    control('scores', 'Scores', ['s'], SCORES),
    { ...control('player', 'Player/level', ['p'], PLAYER), disabled: !canChangePlayer(state) },
  ];
}

export function keysOf({ pad, column }: State): Record<string, Intent> {
  if (pad !== null) {
    return {
      ArrowUp: { type: 'pad', line: Math.max(0, pad - 1) },
      ArrowDown: { type: 'pad', line: Math.min(LINES - 1, pad + 1) },
    };
  }
  return {
    ...Object.fromEntries(
      range(10).map((digit): [number, Intent] => [digit, { type: 'digit', digit }]),
    ),
    ArrowLeft: { type: 'column', column: column - 1 },
    ArrowRight: { type: 'column', column: column + 1 },
  };
}

export function menusOf(state: State, context: Context): Menu<Intent>[] {
  const over = isOver(state.game);
  return [
    {
      title: 'Game',
      commands: [
        {
          id: 'again',
          label: 'Play again',
          shortcut: 'G',
          intent: { type: 'again' },
          disabled: !over,
        },
        {
          id: 'player',
          label: 'Player and level...',
          shortcut: 'P',
          intent: PLAYER,
          disabled: !canChangePlayer(state),
        },
        {
          id: 'give-up',
          label: 'Give up...',
          shortcut: 'U',
          intent: { type: 'giveUp' },
          disabled: over,
        },
        {
          id: 'notes',
          label: 'Scratchpad',
          shortcut: 'K',
          intent: { type: 'pad', line: currentLine(state) },
          startsGroup: true,
        },
        { id: 'scores', label: 'Scores', shortcut: 'S', intent: SCORES },
        EXIT_COMMAND,
      ],
    },
    {
      title: 'Extras',
      commands: [
        { id: 'hint', label: 'Hint', shortcut: 'I', intent: { type: 'hint' }, disabled: over },
        { id: 'review', label: 'Review', intent: REVIEW, disabled: !over },
        ...dailyCommands('Daily code', context, {
          start: canStartDaily(state, context),
          copy: canCopyResult(state, context),
        }),
      ],
    },
  ];
}
