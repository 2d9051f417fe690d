import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/common/random';
import { GAMES } from '../../src/runtime/catalogue';
import { CLOSE_MENU } from '../../src/ui/intents';
import { centreOf } from '../support/bench';
import { colourFaults, layoutFaults } from '../support/layout-faults';
import { MACHINE_IDS } from '../support/play';
import { giveInput, randomInput, standing } from '../support/random-play';
import {
  keyboardFaults,
  openMenuByKeys,
  pointerFaults,
  tabOrder,
  usableMenus,
} from '../support/reach-faults';
import { SITUATIONS } from '../support/situations';
import { onTallCells } from '../support/tall-cells';

const INPUTS = 30;
const INPUTS_BETWEEN_LOOKS = 5;

test.each(GAMES.map(({ id }) => id))('some situation has a game of %s under way', (id) => {
  const own = Object.keys(SITUATIONS).filter((name) => name.startsWith(`${id} `));
  const isUnderWay = (name) =>
    SITUATIONS[name](MACHINE_IDS[0]).runtime.activity.progress === 'underWay';
  expect(own.some(isUnderWay)).toBe(true);
});

describe.each(Object.entries(SITUATIONS))('%s', (name, situation) => {
  // Looking and reaching leave the game as it is, so they share a bench.
  const benches = new Map();
  const benchOn = (id) => benches.get(id) ?? benches.set(id, situation(id)).get(id);

  describe.each(MACHINE_IDS)('on the %s', (id) => {
    test('fits, in true colours, and so does each menu', () => {
      const bench = benchOn(id);
      const faults = [...layoutFaults(bench), ...colourFaults(bench)];
      for (const menu of usableMenus(bench).keys()) {
        expect(openMenuByKeys(bench, menu).runtime.view().menu?.menu).toBe(menu);
        faults.push(...layoutFaults(bench), ...colourFaults(bench));
        bench.runtime.send(CLOSE_MENU);
      }
      expect(faults).toEqual([]);
    });

    test('can be worked by keyboard alone and by pointer alone', () => {
      expect([...keyboardFaults(benchOn(id)), ...pointerFaults(benchOn(id))]).toEqual([]);
    });

    test('looks the same repainted in part, as time passes, as when painted whole', () => {
      const bench = situation(id);
      const pixels = () => Buffer.from(bench.runtime.picture().framebuffer.pixels);
      const { clockNodes = [] } = bench.runtime.view().screen;
      const clock = bench.parts.findLast((part) => clockNodes.includes(part.id));
      if (clock) bench.runtime.pointer.move(centreOf(clock.rect));
      for (const pause of [750, 500, 6000]) {
        bench.wait(pause);
        const piecemeal = pixels();
        bench.runtime.invalidate();
        expect(piecemeal.equals(pixels())).toBe(true);
      }
    });
  });

  // That machine's menus, dialogs and colours are the ST's, which are checked above.
  test('fits in cells of 8 x 16', () => {
    expect(layoutFaults(onTallCells(situation))).toEqual([]);
  });

  test('has the same Tab order on every machine', () => {
    const [first, ...others] = MACHINE_IDS.map((id) => tabOrder(benchOn(id)));
    // Only while the computer has the turn is there nothing to press but the menus.
    if (!name.includes('autoplay')) expect(first.length > 0).toBe(!name.includes('computer'));
    for (const order of others) expect(order).toEqual(first);
  });

  test('plays the same with a change of machine after every input', () => {
    const random = seededRandom(name);
    let machine = random(MACHINE_IDS.length);
    const [steady, moving] = [situation(MACHINE_IDS[machine]), situation(MACHINE_IDS[machine])];
    const inputs = [];
    while (inputs.length < INPUTS) {
      inputs.push(randomInput(steady, random));
      for (const bench of [steady, moving]) giveInput(bench, inputs.at(-1));
      machine = (machine + 1 + random(MACHINE_IDS.length - 1)) % MACHINE_IDS.length;
      moving.on(MACHINE_IDS[machine]);
      const story = `on the ${MACHINE_IDS[machine]} after ${JSON.stringify(inputs)}`;
      expect(standing(moving), story).toEqual(standing(steady));
      if (inputs.length % INPUTS_BETWEEN_LOOKS === 0)
        expect(layoutFaults(moving), story).toEqual([]);
    }
  });
});
