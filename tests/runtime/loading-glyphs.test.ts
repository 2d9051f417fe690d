import { expect, test, vi } from 'vitest';
import { loadFor } from '../../src/runtime/address';
import { openCabinet } from '../support/cabinet';

// Nothing in this file may fetch the whole catalogue.
test('a character that is typed before its glyph has come is painted when it does', async () => {
  const query = '?game=editor&machine=z88';
  await loadFor(query);
  const cabinet = openCabinet(query);
  let painted;
  cabinet.runtime.subscribe(({ picture }) => (painted = picture().framebuffer.pixels.join('')));
  cabinet.press('4', 'λ');
  const withGap = painted;
  await vi.waitFor(() => expect(painted === withGap).toBe(false), { timeout: 60_000 });
});
