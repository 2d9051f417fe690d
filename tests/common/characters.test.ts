import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CHARACTERS, missingFrom, plainForm } from '../../src/common/characters';
import { plain } from '../../src/common/text';

it.each([
  'CO₂ + H₂O ⇌ H⁺ + HCO₃⁻, ΔH ≥ 10⁻³, Mᵣ',
  '⅓ ≠ ⅜ ⇒ x ∈ ℝ ∴ ∠A ≈ θ',
  'Ο Οδυσσέας, ΐ, Ώ',
  'Dŵr, ẁ, Ș, ț, Łódź, Œ, nǐ hǎo',
  'B♭ C♯ D♮',
  '5 \u2126, 3 \u212a, 2 \u212b, \u00b5 \u03bc, \u2206 \u03d5 \u2a7d \u27f6 \u22c5',
  'Việt, ἀρχή',
])('has all that %j needs', (text) => {
  expect(missingFrom(text)).toBeUndefined();
});

it.each([
  ['λ Женя', 'Ж'],
  ['a 🙂', '🙂'],
  ['a ≢ b', '≢'],
])('finds that %j has %s', (text, missing) => {
  expect(missingFrom(text)).toBe(missing);
});

it('gives every character one cell', () => {
  const changed = [...CHARACTERS].filter((each) => each.length > 1 || plain(each) !== each);
  expect(changed).toEqual(['\u00a0', '\u00ad']);
});

it.each([
  ['ﬁve ﬂies', 'five flies'],
  ['𝑥² + 𝜋 = 𝟐', 'x² + π = 2'],
  ['20℃ in CO₂', '20°C in CO₂'],
  ['Lego™', 'Lego(TM)'],
  ['Henry Ⅷ', 'Henry VIII'],
  ['Ｗｈｏ？', 'Who?'],
  ['Việt café', 'Viet café'],
  ['🎉 Well 👩🏽‍🔬 done 🇬🇧', 'Well done'],
  ['1️⃣ ↔️ ➡️', '1 ↔ →'],
  ['the 1ˢᵗ, xᵃ, xᵃ⁺ᵇ, x⁻¹', 'the 1st, x^a, x^(a+b), x⁻¹'],
  ['Eₖ', 'Ek'],
  ['x̄ and p̂', 'x-bar and p-hat'],
  ['0.3̇ or 0.1̇23̇', '0.333... or 0.123123...'],
  ['Москва™', null],
  ['a ≢ b', null],
  ['🙂', null],
  ['“CO₂” – λ…', null],
  ['', null],
])('gives %j the plain form %j', (text, form) => {
  expect(plainForm(text)).toBe(form);
});

it('offers only what can be shown, and needs no second go', () => {
  const unit = fc.integer({ min: 0, max: 0x33ff }).map((code) => String.fromCharCode(code));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 2 }), (text) => {
      const form = plainForm(text) ?? '';
      expect([missingFrom(form), plainForm(form)]).toEqual([undefined, null]);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
