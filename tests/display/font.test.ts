import { describe, expect, it, vi } from 'vitest';
import { CHARACTERS } from '../../src/common/characters';
import { drawText, parseFont } from '../../src/display/font';
import { Framebuffer } from '../../src/display/framebuffer';
import { TEXT_FACES, textFace, watchTextFaces } from '../../src/display/text-face';
import { MACHINES } from '../support/catalogue';

const FACES = [...TEXT_FACES];
const VISIBLE = [...CHARACTERS].filter((character) => character.trim() !== '');

function drawnIn(font, text) {
  const target = new Framebuffer(12 * font.width, font.height);
  drawText(target, font, { x: 0, y: 0 }, text, 1);
  return target.pixels.join('');
}

it.each(MACHINES)('the $name has a text face for each size of cell', ({ area }) => {
  const size = ({ width, height }) => `${width}x${height}`;
  for (const cell of [area.cell, area.tinyCell]) expect(FACES.map(size)).toContain(size(cell));
});

describe.each(FACES)('text face %#, of $width x $height', (font) => {
  const drawn = (text) => drawnIn(font, text);

  it('has every character of the range, and no other', () => {
    expect(VISIBLE.filter((character) => !font.glyphs.get(character)?.some(Boolean))).toEqual([]);
    expect([...font.glyphs.keys()].filter((character) => !CHARACTERS.has(character))).toEqual([]);
  });

  it('tells apart the signs that a question may turn on', () => {
    const signs = [...'0123456789⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉+⁺₊-⁻₋=≠⇌≡≈<≤>≥vνuυ∪wωpρxχnη∩eε∈aα∝∞b♭#♯♮∅θ'];
    const pictures = signs.map(drawn);
    expect(signs.filter((_, index) => pictures.indexOf(pictures[index]) !== index)).toEqual([]);
  });

  it('draws curly quotes, dashes, ellipses and look-alikes as plain ones', () => {
    expect(drawn('‘’“”–—…\u2126\u2206')).toBe(drawn(`''""--...ΩΔ`));
    expect(drawn('‘')).not.toBe(drawn('?'));
  });

  it('draws an accent that it lacks as the plain letter, and other scripts as ?', () => {
    expect(drawn('ệἀ漢')).toBe(drawn('eα?'));
  });
});

describe('the rest of a face', () => {
  const COMMON = 'cell 2x1\na ?\n#. ##';
  const REST = { default: 'cell 2x1\nλ\n.#' };
  const start = (face, text) => drawnIn(face, text).slice(0, 4);

  it('is fetched once, when first drawn, and leaves a gap until then', async () => {
    const [fetch, repaint] = [vi.fn().mockResolvedValue(REST), vi.fn()];
    const face = textFace(COMMON, fetch);
    watchTextFaces(repaint);
    expect([start(face, 'aa'), fetch.mock.calls.length]).toEqual(['1010', 0]);
    expect(start(face, 'λλ')).toBe('0000');
    await vi.waitFor(() => expect(repaint).toHaveBeenCalled());
    expect([start(face, 'aλ'), fetch.mock.calls.length]).toEqual(['1001', 1]);
  });

  it('shows as ? if it cannot be fetched, until it is sent for again', async () => {
    const fetch = vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue(REST);
    const face = textFace(COMMON, fetch);
    await vi.waitFor(() => expect(start(face, 'aλ')).toBe('1011'));
    expect(fetch).toHaveBeenCalledOnce();
    await face.complete();
    expect(start(face, 'aλ')).toBe('1001');
  });
});

it.each([
  ['A\n#.', /cell WxH/],
  ['cell 2x2\nA\n#.\n#', /A is not 2 x 2/],
])('names the fault in the font %j', (source, message) => {
  expect(() => parseFont(source)).toThrow(message);
});
