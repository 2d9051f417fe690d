import { atMost, median } from './figures.js';

/** Every effect is shorter than this, and every spoken line longer. */
export const SPEECH_SECONDS = 0.9;
/** Here N brings a new puzzle, and a spoken line with it. */
export const SPEAKING_GAME = '?game=arithmomania&machine=amiga';
/** Longer than a double press, whose second half might do nothing. */
export const BETWEEN_PRESSES_MS = 600;

/** @param {import('./types').Visit} visit */
export function speech(visit) {
  return visit(`/${SPEAKING_GAME}`, async (page) => {
    await page.keyboard.press('n');
    const delays = await page.evaluate(
      async ({ shortest, gap }) => {
        const { probe } = window;
        const lines = () => probe.sounds.filter(({ seconds }) => seconds > shortest);
        const found = [];
        probe.waitsForDraws = false;
        await probe.until(() => lines().length > 0);
        for (let turn = 0; turn < 15; turn++) {
          await probe.pause(gap);
          const [count, pressed] = [lines().length, performance.now()];
          probe.press('n');
          await probe.until(() => lines().length > count);
          found.push((lines()[count]?.at ?? NaN) - pressed);
        }
        return found;
      },
      { shortest: SPEECH_SECONDS, gap: BETWEEN_PRESSES_MS },
    );
    return [atMost('Event to start of speech, once warm, median', median(delays), 150, ' ms')];
  });
}

/**
 * From dropping a CSV to the button that plays it.
 * @param {import('@playwright/test').Page} page
 * @param {number} rows
 */
function importTime(page, rows) {
  return page.evaluate(async (count) => {
    const lines = Array.from(
      { length: count },
      (_, n) =>
        `"Which word, in the long list, has the number ${n}?",${'ABCDEFGHIJKLMNOPRSTW'[n % 20]}word${n}`,
    );
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([['Question,Answer', ...lines].join('\r\n')], 'bench.csv'));
    const start = performance.now();
    document.body.dispatchEvent(
      new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
    );
    const isReady = (/** @type {HTMLButtonElement} */ button) =>
      button.textContent === 'Save and play' && !button.disabled && button.checkVisibility();
    await window.probe.until(() => [...document.querySelectorAll('button')].some(isReady));
    return performance.now() - start;
  }, rows);
}

/** @param {import('./types').Visit} visit */
export async function importing(visit) {
  const small = await visit('/?game=editor', (page) => importTime(page, 5000));
  const large = await visit('/?game=editor', (page) => importTime(page, 50_000));
  return [
    atMost('Import of 50,000 rows', large / 1000, 3, ' s'),
    atMost('Import of 50,000 rows, against 5,000', large / small, 12, ' x'),
  ];
}
