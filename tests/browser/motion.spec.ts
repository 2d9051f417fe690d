import { expect, open, pixels, press, test } from './support';

test('a title moves on the glass, and stands still once less motion is asked for', async ({
  page,
}) => {
  await open(page, '?game=arithmomania&machine=st');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await press(page, 'F10');
  await page.getByRole('menuitem', { name: 'Instructions' }).click();
  await expect(page.locator('[data-part="instructions"]')).toBeAttached();
  const changes = async () => {
    const before = await pixels(page);
    await page.waitForTimeout(600);
    return !before.data.equals((await pixels(page)).data);
  };
  // Twice, since the first change may be only the title's arrival.
  await expect.poll(changes).toBe(true);
  await expect.poll(changes).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(changes, { timeout: 5000 }).toBe(false);
});
