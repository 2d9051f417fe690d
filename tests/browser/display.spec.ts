import {
  AUTHORS_PUZZLE,
  AUTHORS_SOLUTION,
  click,
  colourCount,
  expect,
  fillTable,
  open,
  pixels,
  screen,
  test,
} from './support';

test('the game plays on with no WebGL, no audio and no workers', async ({ page }) => {
  await page.addInitScript(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
    };
    for (const name of ['AudioContext', 'webkitAudioContext', 'Audio', 'Worker'])
      delete window[name];
  });
  await open(page, `?game=arithmomania&puzzle=${AUTHORS_PUZZLE}`);
  await expect(screen(page).locator('canvas')).toHaveAttribute('data-glass', 'plain');
  await expect.poll(() => colourCount(page)).toBeGreaterThan(3);
  const before = await pixels(page);
  await click(page, 'Start');
  await fillTable(page, AUTHORS_SOLUTION);
  await expect(screen(page)).toContainText('Solved');
  expect((await pixels(page)).data.equals(before.data)).toBe(false);
});

for (const [machine, aspect] of [
  ['z88', 648 / 72],
  ['st', (340 * 0.92) / 228],
  ['amiga', (680 * 0.52) / 270],
]) {
  test(`the ${machine} has its true pixel shape, and fits a phone`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await open(page, `?game=codebreaker&machine=${machine}`);
    const box = await screen(page).boundingBox();
    expect(box.width / box.height / aspect).toBeCloseTo(1, 1);
    expect(box.x).toBeGreaterThanOrEqual(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expect.poll(() => colourCount(page)).toBeGreaterThan(2);
  });
}
