import { expect, it } from 'vitest';
import { PinCheck, setPin } from '../../../src/cabinet/operator/pin';
import { changeLock, readLock } from '../../../src/runtime/kiosk/lock';
import { memoryBackend } from '../../../src/runtime/storage/backend';
import { Store } from '../../../src/runtime/storage/store';

const newStore = () => new Store(memoryBackend(), () => undefined);

it('keeps a PIN salted and hashed, and takes the recovery code in its place', async () => {
  const [store, other] = [newStore(), newStore()];
  const [code] = await Promise.all([setPin(store, '73519046'), setPin(other, '73519046')]);
  expect(JSON.stringify(readLock(store))).not.toMatch(new RegExp(`73519046|${code}`));
  expect(readLock(store).pin.hash).not.toBe(readLock(other).pin.hash);
  expect(await new PinCheck(store, () => 0).accepts(code)).toBe(true);
});

it('makes a guesser wait, and a reload starts the wait again', async () => {
  const store = newStore();
  let time = 0;
  await setPin(store, '1234');
  changeLock(store, { wrongTries: 2 });
  expect(await new PinCheck(store, () => 5000).accepts('0000')).toBe(false);
  const reloaded = new PinCheck(store, () => time);
  expect([reloaded.waitMs, await reloaded.accepts('1234')]).toEqual([10_000, false]);
  time = 10_000;
  expect([await reloaded.accepts('1234'), reloaded.waitMs]).toEqual([true, 0]);
  changeLock(store, { wrongTries: 5000 });
  expect(reloaded.waitMs).toBe(300_000);
});
