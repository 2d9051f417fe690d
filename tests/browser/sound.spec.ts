import { button, click, expect, listen, open, press, stored, test } from './support';

const AUDIBLE = 0.03;

/** Every effect of a new puzzle is short, so a long sound is speech. */
const isSpeaking = (page) =>
  page.evaluate(() => window.Howler?._howls.some((howl) => howl.playing() && howl.duration() > 1));

/** Returns a function that gives the number of sounds begun since it was last called. */
async function countSounds(page) {
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.soundsBegun = [];
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.soundsBegun.push(this);
      return start.apply(this, times);
    };
  });
  return () => page.evaluate(() => window.soundsBegun.splice(0).length);
}

test('speech is not silence, and its worker loads only when it is needed', async ({ page }) => {
  await open(page, '?game=codebreaker');
  await page.keyboard.type('1122');
  await press(page, 'Enter');
  expect(page.workers()).toHaveLength(0);

  await click(page, 'Amiga');
  const peak = await listen(page);
  // About makes no sound but speech.
  await press(page, 'F10', 'Enter');
  await expect.poll(() => isSpeaking(page)).toBe(true);
  await peak();
  await expect.poll(peak).toBeGreaterThan(AUDIBLE);
  expect(page.workers()).toHaveLength(1);
});

test('the Amiga reads a question, and a buzz cuts it off', async ({ page }) => {
  await open(page, '?game=blockbusters&machine=amiga');
  await press(page, 'Enter', 'Enter');
  await expect.poll(() => isSpeaking(page), { intervals: [50] }).toBe(true);
  await press(page, 'q');
  expect(await isSpeaking(page)).toBe(false);
});

test('speech can be turned on for another machine', async ({ page }) => {
  await open(page, '?game=arithmomania&machine=st');
  await click(page, 'Sound');
  await page.getByLabel('Speech on this machine').check();
  await click(page, 'New');
  await expect.poll(() => isSpeaking(page), { intervals: [50] }).toBe(true);
});

test('effects are heard, mute silences them, and both settings are kept', async ({ page }) => {
  await open(page, '?game=codebreaker');
  const peak = await listen(page);
  const begun = await countSounds(page);
  await expect.poll(async () => (await press(page, '9'), peak())).toBeGreaterThan(AUDIBLE);
  // An effect that has been heard once begins within its key press, so there is nothing to wait for.
  await begun();
  await press(page, '9');
  expect(await begun()).toBeGreaterThan(0);

  await click(page, 'Sound');
  await page.getByLabel('Volume').fill('25');
  await page.getByLabel('Mute').check();
  await press(page, 'Escape');
  await expect.poll(peak).toBe(0);
  await begun();
  await press(page, '9');
  expect(await begun()).toBe(0);

  await stored(page, 'settings');
  await page.reload();
  await click(page, 'Sound');
  await expect(page.getByLabel('Mute')).toBeChecked();
  await expect.poll(() => page.evaluate(() => window.Howler?.volume())).toBe(0.25);
});

test("a title's tune is heard until Play is pressed", async ({ page }) => {
  await page.goto('./');
  const peak = await listen(page);
  await page
    .getByRole('button', { name: /^Blockbusters/ })
    .first()
    .click();
  await press(page, 'Shift');
  await expect(button(page, 'Play')).toBeVisible();
  await expect.poll(peak).toBeGreaterThan(AUDIBLE);
  await click(page, 'Play');
  await expect.poll(peak, { timeout: 5000 }).toBe(0);
});

test('the next tap brings back sound that the browser suspended', async ({ page }) => {
  await open(page, '?game=codebreaker');
  await press(page, '1');
  const peak = await listen(page);
  await page.evaluate(() => window.Howler.ctx.suspend());
  await button(page, 'Try this line').click();
  await expect.poll(peak).toBeGreaterThan(AUDIBLE);
});
