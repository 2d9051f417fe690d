import { click, expect, press, stored, test } from './support';

async function enterDigits(page, label, digits) {
  await page.getByLabel(label).fill(digits);
  await press(page, 'Enter');
}

/** Those of the keys that the page leaves for the browser to act on. */
function passedOn(page, keys) {
  return page.evaluate(
    (all) =>
      all.filter((chord) => {
        const names = chord.split('+');
        const held = names.slice(0, -1).map((name) => [`${name}Key`, true]);
        const init = { ...Object.fromEntries(held), bubbles: true, cancelable: true };
        const event = new KeyboardEvent('keydown', { ...init, key: names.at(-1) });
        return document.activeElement.dispatchEvent(event);
      }),
    keys,
  );
}

const BROWSERS_KEYS = [
  ...['Delete', 'O', 'B', 'A', 'C', 'I', 'M'].map((key) => `ctrl+shift+${key}`),
  ...['ctrl+l', 'ctrl+e', 'ctrl+k', 'meta+shift+Backspace', 'meta+y', 'meta+,', 'meta+alt+∆'],
  ...['shift+Escape', 'alt+e', 'alt+shift+I', 'alt+Home', 'F6', 'F12'],
];
const TYPISTS_KEYS = ['ctrl+a', 'ctrl+v', 'ctrl+Backspace', 'ctrl+shift+ArrowLeft', 'ctrl+alt+@'];

test.describe('a locked kiosk', () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await page.goto('./');
    await click(page, 'Kiosk mode', 'Set a PIN');
    await enterDigits(page, 'New PIN', '2468');
    await enterDigits(page, 'The same PIN again', '2468');
    await click(page, 'Start the kiosk');
    await expect.poll(async () => (await stored(page, 'kiosk/lock')).data.isShut).toBe(true);
  });

  test('refuses the keys to the browser’s own pages, and lets a field be edited', async ({
    page,
  }) => {
    expect(await passedOn(page, BROWSERS_KEYS)).toEqual([]);
    await press(page, 'Control+Shift+Digit9');
    await expect(page.getByLabel('PIN or recovery code')).toBeFocused();
    expect(await passedOn(page, [...BROWSERS_KEYS, ...TYPISTS_KEYS])).toEqual(TYPISTS_KEYS);
  });

  test('counts down the wait after three wrong PINs', async ({ page }) => {
    const message = page.getByRole('status');
    await press(page, 'Shift+F9');
    await expect(page.getByLabel('PIN or recovery code')).toBeFocused();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 30_000));
    for (const digits of ['0001', '0002', '0003']) {
      await message.evaluate((shown) => shown.replaceChildren());
      await enterDigits(page, 'PIN or recovery code', digits);
      await expect(message).toContainText('not the PIN');
    }
    await expect(message).toContainText('Wait 10 seconds');
    await page.clock.runFor(3500);
    await expect(message).toContainText('Wait 7 seconds');
    await page.clock.runFor(7000);
    await expect(message).toHaveText('You can try again now.');
  });
});
