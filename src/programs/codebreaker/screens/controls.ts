import { range } from '../../../common/lists';
import { isOver, LINES } from '../../../games/codebreaker/game';
import { EXIT } from '../../../ui/intents';
import type { Control } from '../../../ui/nodes';
import type { Menu } from '../../../ui/screen';
import { dailyCommands } from '../../daily';
import type { Context } from '../../program';
import { canChangePlayer, canClaim, canCopyResult, canStartDaily } from '../moves/update';
import type { Intent, Records, State } from '../state';

const REVIEW: Intent = { type: 'open', dialog: 'review' };

/** The line being typed, or the last one once the game is over. */
function currentLine({ game }: State): number {
  return Math.max(0, game.guesses.length - (isOver(game) ? 1 : 0));
}

/** The two buttons that move the game on. */
export function mainControls(state: State): Control<Intent>[] {
  if (state.pad !== null) {
    return [
      { id: 'done', label: 'Done', keys: ['Enter', 'Escape'], intent: { type: 'pad', line: null } },
    ];
  }
  if (isOver(state.game)) {
    const again: Control<Intent> = {
      id: 'again',
      label: 'Again',
      keys: ['=', '+'],
      intent: { type: 'again' },
    };
    const claim: Control<Intent> = {
      id: 'claim',
      label: 'Keep score',
      keys: ['k'],
      intent: { type: 'open', dialog: 'claim' },
    };
    return canClaim(state) ? [again, claim] : [again];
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
    {
      id: 'enter',
      label: 'Try',
      name: 'Try this line',
      keys: ['Enter'],
      intent: { type: 'enter' },
    },
  ];
}

/** At most one more button: a hint during a game, and the daily or its result after one. */
export function extraControls(state: State, context: Context<Records>): Control<Intent>[] {
  if (state.pad !== null) return [];
  if (!isOver(state.game))
    return [{ id: 'hint', label: 'Hint', keys: ['h'], intent: { type: 'hint' } }];
  if (canCopyResult(state, context))
    return [
      { id: 'copy-result', label: 'Copy result', keys: ['c'], intent: { type: 'copyResult' } },
    ];
  return canStartDaily(state, context)
    ? [{ id: 'daily', label: 'Daily', keys: ['d'], intent: { type: 'daily' } }]
    : [];
}

export function sideControls(state: State): Control<Intent>[] {
  return [
    {
      id: 'notes',
      label: 'Notes',
      keys: ['.', '>'],
      intent: { type: 'pad', line: currentLine(state) },
    },
    isOver(state.game)
      ? { id: 'review', label: 'Review', keys: ['r'], intent: REVIEW }
      : {
          id: 'give-up',
          label: 'Give up',
          keys: ['g'],
          intent: { type: 'giveUp' },
        },
    { id: 'scores', label: 'Scores', keys: ['s'], intent: { type: 'open', dialog: 'scores' } },
    {
      id: 'player',
      label: 'Player/level',
      keys: ['p'],
      intent: { type: 'open', dialog: 'player' },
      disabled: !canChangePlayer(state),
    },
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

export function menusOf(state: State, context: Context<Records>): Menu<Intent>[] {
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
          intent: { type: 'open', dialog: 'player' },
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
        {
          id: 'scores',
          label: 'Scores',
          shortcut: 'S',
          intent: { type: 'open', dialog: 'scores' },
        },
        { id: 'exit', label: 'Exit', shortcut: 'E', intent: EXIT, startsGroup: true },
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
