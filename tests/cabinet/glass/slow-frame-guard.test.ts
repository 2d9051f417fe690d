import { expect, test, vi } from 'vitest';
import { PointerRest } from '../../../src/cabinet/glass/pointer-rest';
import { BUDGET_MS, SlowFrameGuard } from '../../../src/cabinet/glass/slow-frame-guard';

const SLOW = 2 * BUDGET_MS;

async function run(guard: SlowFrameGuard, pattern: number[]): Promise<void> {
  for (let round = 0; round < 30; round++)
    for (const ms of pattern) await guard.time('crt', () => Promise.resolve(ms));
}

test('a few slow frames change nothing, and a run of them steps down once', async () => {
  const changed = vi.fn();
  const guard = new SlowFrameGuard(new PointerRest(new EventTarget()), changed);
  await run(guard, [SLOW, SLOW, 5]);
  expect(guard.allows('crt')).toBe(true);
  await run(guard, [SLOW]);
  await run(guard, [5]);
  expect([guard.allows('crt'), guard.allows('lcd')]).toEqual([false, true]);
  expect(changed).toHaveBeenCalledOnce();
});

test('stepping down waits until after the pointer is released', async () => {
  const page = new EventTarget();
  const guard = new SlowFrameGuard(new PointerRest(page), vi.fn());
  page.dispatchEvent(new Event('pointerdown'));
  await run(guard, [SLOW]);
  page.dispatchEvent(new Event('pointerup'));
  expect(guard.allows('crt')).toBe(true);
  await vi.waitFor(() => expect(guard.allows('crt')).toBe(false));
});

test('a move with no button down makes up for a release that never came', async () => {
  const page = new EventTarget();
  const move = (buttons: number): boolean =>
    page.dispatchEvent(Object.assign(new Event('pointermove'), { buttons }));
  const [rest, action] = [new PointerRest(page), vi.fn()];
  move(1);
  rest.run(action);
  expect(action).not.toHaveBeenCalled();
  move(0);
  await vi.waitFor(() => expect(action).toHaveBeenCalledOnce());
});
