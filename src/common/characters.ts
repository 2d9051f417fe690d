/*
 * The range of characters that every machine can show, and plain forms for some of the others.
 * It needs no font: tests/display/font.test.ts holds each text face to it.
 */

import { range } from './lists';
import { plain, withoutAccents } from './text';

function span(first: string, last: string): string {
  const start = first.charCodeAt(0);
  return String.fromCharCode(...range(last.charCodeAt(0) - start + 1, start));
}

/** Each is one UTF-16 unit, so that a text's length is its width in cells. */
export const CHARACTERS: ReadonlySet<string> = new Set(
  [
    span(' ', '~') + span('\xa0', 'ÿ') + span('Ā', 'ſ'),
    // What Welsh, Romanian, Latin and pinyin need besides.
    'ẀẁẂẃẄẅỲỳȘșȚțȲȳǍǎǏǐǑǒǓǔǖǘǚǜ',
    span('Α', 'Ρ') + span('Σ', 'ώ') + 'ΆΈΉΊΌΎΏΐ',
    '⁰⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁱᵐⁿˣʸ' + span('₀', '₎') + 'ₐₙᵣₓ' + span('⅐', '⅞'),
    '←→↑↓↔↦⇌⇐⇒⇔',
    '≤≥≠≈≡≅∝∓∞√∛∜∑∏∫∂∇∘‰∠⊥∥△∴∵',
    '∈∉∩∪⊂⊃⊆⊇∅ℕℤℚℝℂ∧∨⊕∀∃',
    '♭♮♯♩♪♫♠♥♦♣♀♂€•◀▶▲▼◇□●○★✓✗',
  ].join(''),
);

const BEYOND_ASCII = /[^ -~]/gu;

function isInRange(text: string): boolean {
  return (plain(text).match(BEYOND_ASCII) ?? []).every((character) => CHARACTERS.has(character));
}

/** The first character that the machines cannot show, even without its accent. */
export function missingFrom(text: string): string | undefined {
  return plain(text)
    .match(BEYOND_ASCII)
    ?.find((character) => !CHARACTERS.has(character) && !isInRange(withoutAccents(character)));
}

export function missingCharacter(question: { text: string; answer: string }): string | undefined {
  return missingFrom(question.text) ?? missingFrom(question.answer);
}

/** Where Unicode gives no plain form, or a poor one. The characters of a key share its form. */
const STAND_INS: Readonly<Record<string, string>> = {
  '™': '(TM)',
  '‹⟨〈': '<',
  '›⟩〉': '>',
  '≪': '<<',
  '≫': '>>',
  '≃': '≈',
  '≦': '≤',
  '≧': '≥',
  '✕✖⨯': '×',
  '➕': '+',
  '➖': '-',
  '➗': '÷',
  '➔➜➝➞➡⇨': '→',
  '⬅⇦': '←',
  '⬆⇧': '↑',
  '⬇⇩': '↓',
  '✔✅☑': '✓',
  '✘❌☒': '✗',
  '❓': '?',
  '☐▢◻⬜': '□',
  '‣⁃◦▪': '•',
  '☆⭐': '★',
  '♡❤': '♥',
  '⌀': 'Ø',
  ℏ: 'ħ',
  '𝄪': '♯♯',
  '𝄫': '♭♭',
};

/** Raised letters and signs. Those of Latin-1 that mark an ordinal are not among them. */
const RAISED = /[²³¹ʰ-ʸˡ-ˣᴬ-ᵡᶜᶠᶻ⁰-ⁿ]+/gu;
const EMOJI =
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u20e3\ufe0e\ufe0f]/u;

/** 1ˢᵗ is 1st, but xᵃ is not xa. */
function lowered(raised: string): string {
  if (isInRange(raised)) return raised;
  const level = plain(raised.normalize('NFKC'));
  if (/^(st|nd|rd|th|e|er|re|me|lle)$/.test(level)) return level;
  return level.length === 1 ? `^${level}` : `^(${level})`;
}

/** Marks that are not accents: to strip them would change the meaning. */
function withMarksSpelled(text: string): string {
  return text
    .replace(/(?<!\p{L})(\p{L})[\u0304\u0305](?!\p{L})/gu, '$1-bar')
    .replace(/(?<!\p{L})(\p{L})\u0302(?!\p{L})/gu, '$1-hat')
    .replace(/\d\u0307(?:\d*\u0307)?/g, (dotted) => {
      const period = dotted.replaceAll('\u0307', '');
      return `${period.repeat(period.length === 1 ? 3 : 2)}...`;
    });
}

function standIn(character: string): string {
  if (isInRange(character)) return character;
  const listed = Object.entries(STAND_INS).find(([all]) => all.includes(character))?.[1];
  const form = listed ?? withoutAccents(character.normalize('NFKC'));
  if (isInRange(form)) return plain(form);
  return EMOJI.test(character) ? '' : character;
}

/**
 * The text with a plain form for each character outside the range, and with no emoji. Null if one
 * has no such form, if nothing would change, or if nothing would be left.
 */
export function plainForm(text: string): string | null {
  if (isInRange(text)) return null;
  const form = withMarksSpelled(text.normalize('NFC').replace(/\p{Cf}/gu, ''))
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}])[\u0300-\u036f]+/gu, '')
    .replace(RAISED, lowered)
    .replace(BEYOND_ASCII, standIn)
    .replace(/ {2,}/g, ' ')
    .trim();
  return form !== '' && isInRange(form) ? form : null;
}
