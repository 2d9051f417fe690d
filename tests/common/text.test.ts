import { expect, it } from 'vitest';
import { capitalised, clockText, plain, withoutAccents } from '../../src/common/text';

it.each([
  ['‘it’s’', "'it's'"],
  ['“so” „so“', '"so" "so"'],
  ['a–b—c‑d−e', 'a-b-c-d-e'],
  ['and…', 'and...'],
  ['a\u00a0b\tc\nd', 'a b c d'],
  ['so\u00adft\u200b', 'soft'],
  ['e\u0301 €π√', 'é €π√'],
])('folds %j to %j', (text, folded) => {
  expect(plain(text)).toBe(folded);
});

it('takes accents off Latin and Greek letters only', () => {
  expect(withoutAccents('Łódź Ærø Ŋ νερό й')).toBe('Lodz AEro N νερο й');
});

it.each([
  ["o'connor", "O'connor"],
  ['élan', 'Élan'],
  ['', ''],
  ['ß', 'ß'],
  ['π', 'π'],
  ['µm', 'µm'],
])('capitalises %j as %j', (text, wanted) => {
  expect(capitalised(text)).toBe(wanted);
});

it.each([
  [999, '00:00'],
  [61_000, '01:01'],
  [5_999_000, '99:59'],
  [6_000_000, '1h40'],
])('shows %i ms as %s', (time, text) => {
  expect(clockText(time)).toBe(text);
});
