import { folded } from '../../common/text';
import type { Lexicon } from './lexicon';

/** The A of "A minor" is a note, and that of "A + B" is algebra. */
export function withoutArticle(words: readonly string[]): string[] {
  const [first = '', next = ''] = words;
  const isNote = first === 'a' && /^(?:major|minor|flat|sharp|star|and)$/.test(next);
  const isArticle = /^(?:the|an?|to)$/.test(first) && /^[\p{L}\d−√£$€]/u.test(next) && !isNote;
  return words.slice(isArticle ? 1 : 0);
}

/** French, Spanish, Italian and German. */
const FOREIGN = /^(?:(l[aeo]|l[aeo]s|une?|un[ao]|el|il|gli|der|die|das|eine?) +|l['’] ?)(\p{L}+)/iu;

/** "le chien" without its article. That of Los Angeles is part of a name, and that of Die Hard is none. */
export function withoutForeignArticle(text: string, lexicon?: Lexicon): string {
  const [whole, article = 'l', noun = ''] = FOREIGN.exec(text) ?? [];
  if (whole === undefined) return text;
  const isKept = /^(?:d|ein)/i.test(article)
    ? article === 'Die' && /^(?:hard|another|young|cast)$/i.test(noun)
    : /^\p{Lu}/u.test(text) && (/^\p{Lu}/u.test(noun) || lexicon?.isOnlyAName(folded(noun)));
  return isKept ? text : text.slice(whole.length - noun.length);
}
