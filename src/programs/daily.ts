/** Everyone who plays on one date gets the same game. */
export function dailySeed(date: string): string {
  return `daily-${date}`;
}

/** The date of a daily game, or null for any other seed. */
export function dailyDate(seed: string | undefined): string | null {
  return /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed ?? '')?.[1] ?? null;
}
