import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import nspell from 'nspell';

const PREFIX = 'word-list:';
/** The other lists hold only what this one lacks. */
const MAIN_LIST = 'dictionary-en';

/**
 * Every word of a Hunspell dictionary as the judge spells it, and whether it is only a name.
 * @param {string} name
 * @returns {Map<string, boolean>}
 */
function wordsIn(name) {
  /** @type {(ending: string) => string} */
  const read = (ending) => readFileSync(`node_modules/${name}/index.${ending}`, 'utf8');
  const words = new Map();
  for (const entry of Object.keys(Reflect.get(nspell(read('aff'), read('dic')), 'data'))) {
    if (entry.endsWith("'s")) continue;
    const word = entry
      .normalize('NFD')
      .replace(/[\p{M}']/gu, '')
      .toLowerCase();
    if (/^[a-z]+$/.test(word)) words.set(word, /^[A-Z]/.test(entry) && (words.get(word) ?? true));
  }
  return words;
}

/**
 * By initial, and in order. A capital says how much a word keeps of the one before (A is nothing),
 * the rest of it follows, and `!` marks a name.
 * @param {[string, boolean][]} words
 * @returns {Record<string, string>}
 */
function packed(words) {
  /** @type {Record<string, string>} */
  const lists = {};
  let last = '';
  for (const [word, isName] of words.sort(([one], [other]) => (one < other ? -1 : 1))) {
    let kept = 0;
    while (kept < 25 && kept < word.length && word[kept] === last[kept]) kept++;
    const initial = word.charAt(0);
    lists[initial] =
      `${lists[initial] ?? ''}${String.fromCharCode(65 + kept)}${word.slice(kept)}${isName ? '!' : ''}`;
    last = word;
  }
  return lists;
}

/**
 * Gives `word-list:PACKAGE` as a module. Its id lies in the package, whose notice is thus gathered.
 * @returns {import('vite').Plugin}
 */
export function wordLists() {
  /** @type {Map<string, boolean> | undefined} */
  let main;
  return {
    name: 'word-lists',
    resolveId: (id) =>
      id.startsWith(PREFIX)
        ? `\0${resolve('node_modules', id.slice(PREFIX.length), 'word-list')}`
        : null,
    load(id) {
      const name = /^\0.*[\\/]([^\\/]+)[\\/]word-list$/.exec(id)?.[1];
      if (!name) return null;
      const known = (main ??= wordsIn(MAIN_LIST));
      const words =
        name === MAIN_LIST ? [...known] : [...wordsIn(name)].filter(([word]) => !known.has(word));
      return `export default ${JSON.stringify(packed(words))};`;
    },
  };
}
