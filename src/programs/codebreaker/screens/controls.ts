import { range } from '../../../common/lists';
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

/** The two buttons that move the game on. */
export function mainControls(state: State): Control<Intent>[] {
  if (state.pad !== null)
    return [control('done', 'Done', ['Enter', 'Escape'], { type: 'pad', line: null })];
  if (isOver(state.game)) {
    const again = control<Intent>('again', 'Again', ['=', '+'], { type: 'again' });
    const claim = control<Intent>('claim', 'Keep score', ['k'], { type: 'open', dialog: 'claim' });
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
    { ...control('enter', 'Try', ['Enter'], { type: 'enter' }), name: 'Try this line' },
  ];
}

/** At most one more button: a hint during a game, and the daily or its result after one. */
export function extraControls(state: State, context: Context): Control<Intent>[] {
  if (state.pad !== null) return [];
  if (!isOver(state.game)) return [control('hint', 'Hint', ['h'], { type: 'hint' })];
  if (canCopyResult(state, context))
    return [control('copy-result', 'Copy result', ['c'], { type: 'copyResult' })];
  return canStartDaily(state, context) ? [control('daily', 'Daily', ['d'], { type: 'daily' })] : [];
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
