import { EXIT, type Intent } from '../ui/intents';
import type { Control } from '../ui/nodes';
import type { Command } from '../ui/screen';
import type { Context } from './program';

export function control<I extends Intent>(
  id: string,
  label: string,
  keys: readonly string[],
  intent: I,
): Control<I> {
  return { id, label, keys, intent };
}

export const EXIT_COMMAND: Command<never> = {
  id: 'exit',
  label: 'Exit',
  shortcut: 'E',
  intent: EXIT,
  startsGroup: true,
};

/** The menu's commands for the day's game. */
export function dailyCommands(
  label: string,
  { allowed }: Pick<Context<unknown>, 'allowed'>,
  can: { start: boolean; copy: boolean },
): Command<{ type: 'daily' } | { type: 'copyResult' }>[] {
  if (!allowed.sharing) return [];
  return [
    {
      id: 'daily',
      label,
      shortcut: 'D',
      intent: { type: 'daily' },
      disabled: !can.start,
      startsGroup: true,
    },
    {
      id: 'copy-result',
      label: 'Copy result',
      intent: { type: 'copyResult' },
      disabled: !can.copy,
    },
  ];
}
