import type { Command } from '../ui/screen';
import type { Context } from './program';

/** Everyone who plays on one date gets the same game. */
export function dailySeed(date: string): string {
  return `daily-${date}`;
}

/** The date of a daily game, or null for any other seed. */
export function dailyDate(seed: string | undefined): string | null {
  return /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed ?? '')?.[1] ?? null;
}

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
