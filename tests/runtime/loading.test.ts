import { expect, test, vi } from 'vitest';
import { loadFor } from '../../src/runtime/address';
import { catalogue, MACHINE_LIST } from '../../src/runtime/catalogue';
import { openCabinet } from '../support/cabinet';

// Nothing in this file may fetch the whole catalogue before its test does.
test('a link fetches only what it plays, and what is pressed early waits its turn', async () => {
  const query = '?game=blockbusters&machine=amiga&seed=a';
  const fetched = () => [...catalogue().programs, ...catalogue().machines].map(({ id }) => id);
  await loadFor(query);
  const cabinet = openCabinet(query);
  expect([fetched(), cabinet.snapshot().notices]).toEqual([['blockbusters', 'amiga'], []]);
  expect(cabinet.snapshot().choices.machines).toHaveLength(MACHINE_LIST.length);

  cabinet.press('Enter', 'Enter');
  await vi.waitFor(() => expect(cabinet.text()).toContain('Nobody knows'), { timeout: 60_000 });
  expect(fetched()).toEqual(['blockbusters', 'amiga']);

  // The instructions are on the title, which has not come yet.
  cabinet.press('F10', 'ArrowDown', 'Enter');
  expect(cabinet.text()).toContain(catalogue().programs[0].cover.pitch.slice(0, 16));
  cabinet.press('Escape');
  cabinet.wait(1000);

  cabinet.dispatch({ type: 'chooseMachine', id: 'st' });
  cabinet.press('p');
  await vi.waitFor(() => expect(cabinet.snapshot().machine.id).toBe('st'), { timeout: 60_000 });
  expect(cabinet.text()).toContain('Answer from Player 2');
});
