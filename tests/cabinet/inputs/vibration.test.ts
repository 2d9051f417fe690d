import { expect, test } from 'vitest';
import { rumble } from '../../../src/cabinet/inputs/pads/rumble';
import { onVibration } from '../../../src/cabinet/inputs/vibration';

const PLAYING = { isOn: true, settings: { vibration: true }, kiosk: { phase: 'off' } };

/** The slots of the pads that feel a cue. Slot 2 has no motor. */
function felt(cue, seats, changes = {}) {
  const slots = [];
  const motor = (index) => ({ playEffect: async () => slots.push(index) });
  const pads = [0, 1, 2].map((index) => ({
    index,
    vibrationActuator: index < 2 ? motor(index) : null,
  }));
  const port = {
    subscribe: (listener) => listener({ ...PLAYING, ...changes }, [{ type: 'sound', cue }]),
  };
  onVibration(port, (vibration) => rumble(vibration, new Map(seats.entries()), pads));
  return slots;
}

test.each([
  ['buzzFirst', [1, 0], [1]],
  ['buzzSecond', [1, 0], [0]],
  ['buzzSecond', [1], [1]],
  ['wrong', [1, 0], [1, 0]],
  ['right', [2, 0], [0]],
  ['key', [1, 0], []],
])('%s, with seats in the slots %j, is felt in %j', (cue, seats, slots) => {
  expect(felt(cue, seats)).toEqual(slots);
});

test.each([{ settings: { vibration: false } }, { kiosk: { phase: 'attract' } }, { isOn: false }])(
  'nothing vibrates with %j',
  (changes) => expect(felt('win', [0], changes)).toEqual([]),
);
