import { expect, test } from 'vitest';
import { Glow, GLOW_REACH } from '../../../src/cabinet/glass/gl/glow';
import { seededRandom } from '../../../src/common/random';

const [WIDTH, HEIGHT] = [40, 228];

function glowOf(data) {
  const glow = new Glow({ data, width: WIDTH, height: HEIGHT }, 1);
  glow.update(0, HEIGHT);
  return glow;
}

test('a change to some lines gives the glow that the whole picture would, and reaches no further', () => {
  const random = seededRandom('glow');
  const data = Uint8ClampedArray.from({ length: WIDTH * HEIGHT * 4 }, () => random(256));
  const glow = glowOf(data);
  for (let top = 0; top < HEIGHT; top++) {
    const foot = Math.min(HEIGHT, top + 1 + random(9));
    const before = Buffer.from(glow.data);
    for (let at = top * WIDTH * 4; at < foot * WIDTH * 4; at++) data[at] = random(256);
    glow.update(top, foot);
    expect(Buffer.from(glow.data).equals(Buffer.from(glowOf(data).data))).toBe(true);
    const rows = [...before.keys()]
      .filter((at) => before[at] !== glow.data[at])
      .map((at) => Math.floor(at / 4 / glow.width));
    // A stretched row shows as far as the middles of its neighbours.
    const lineOf = (row) => ((row + 0.5) * HEIGHT) / glow.height;
    expect(lineOf(rows[0] - 1)).toBeGreaterThanOrEqual(top - GLOW_REACH);
    expect(lineOf(rows.at(-1) + 1)).toBeLessThanOrEqual(foot + GLOW_REACH);
  }
});
