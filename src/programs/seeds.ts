const SEEN_KEPT = 2000;

/** The games that follow a linked one are linked too: `abc`, then `abc/2`, `abc/3`. */
export function placeInSeries(seed: string): { stem: string; round: number } {
  const [, stem = seed, round = '1'] = /^(.*)\/([1-9]\d{0,8})$/s.exec(seed) ?? [];
  return { stem, round: Number(round) };
}

export function followingSeed(seed: string): string {
  const { stem, round } = placeInSeries(seed);
  return `${stem}/${round + 1}`;
}

/** Remembers a game whose answer has been on the screen. */
export function withSeen<R extends { seen: readonly string[] }>(records: R, game: string): R {
  const others = records.seen.filter((each) => each !== game);
  return { ...records, seen: [...others, game].slice(-SEEN_KEPT) };
}
