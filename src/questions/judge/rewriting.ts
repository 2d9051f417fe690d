/** A pattern in words that are joined by spaces, and what takes its place. */
export type Rewrite = readonly [RegExp, (...found: string[]) => string];

export function rewritten(words: readonly string[], rewrites: readonly Rewrite[]): string[] {
  return rewrites.reduce((text, [from, to]) => text.replace(from, to), words.join(' ')).split(' ');
}
