import { atMost, median } from './figures.js';

/**
 * Presses keys in turn, and times each from the press, and from the draw call, to the finished frame.
 * @param {import('@playwright/test').Page} page
 * @param {string[]} keys
 */
function frameTimes(page, keys) {
  return page.evaluate(async (names) => {
    const { probe } = window;
    const times = [];
    for (let turn = 0; turn < 30; turn++) {
      await probe.pause(200);
      const [count, pressed] = [probe.draws.length, performance.now()];
      probe.press(names[turn % names.length] ?? '');
      await probe.until(() => probe.draws.length > count);
      const { start = NaN, end = NaN } = probe.draws[count] ?? {};
      times.push({ whole: end - pressed, drawing: end - start });
    }
    return times;
  }, keys);
}

/** @param {import('./types').Visit} visit */
export async function frames(visit) {
  const [crt, clean] = await visit('/?game=arithmomania&seed=bench', async (page) => {
    const costs = [];
    await page.keyboard.press('s');
    for (const isClean of [false, true]) {
      await page.getByRole('button', { name: 'Picture' }).click();
      await page.getByLabel('Clean pixels').setChecked(isClean);
      await page.keyboard.press('Escape');
      costs.push(median((await frameTimes(page, ['F1', 'Escape'])).map(({ drawing }) => drawing)));
    }
    return costs;
  });
  const changes = await visit('/?game=arithmomania&seed=bench', (page) => frameTimes(page, ['F2']));
  const [glass = NaN, plain = NaN] = [crt, clean];
  return [
    atMost(
      'A whole CRT frame, against a clean one',
      glass / plain,
      1.5,
      ' x',
      `${glass.toFixed(1)} ms against ${plain.toFixed(1)} ms`,
    ),
    atMost(
      'Change of machine, key to finished frame, median',
      median(changes.map(({ whole }) => whole)),
      50,
      ' ms',
    ),
  ];
}
