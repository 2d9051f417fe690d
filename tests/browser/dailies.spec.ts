import AxeBuilder from '@axe-core/playwright';
import { click, expect, press, screen, stored, test } from './support';

test.use({ timezoneId: 'Europe/London', permissions: ['clipboard-read', 'clipboard-write'] });

async function crackFrom(page, link, date) {
  await link.click();
  await expect(screen(page)).toHaveAttribute('data-game', 'codebreaker');
  await press(page, '1');
  const { code } = (await stored(page, `save/codebreaker?seed=daily-${date}`)).data.state.game;
  await press(page, 'Backspace', ...code.map(String), 'Enter');
  await expect(screen(page)).toContainText('Cracked in 1 line');
  await page.goBack();
}

test('the front page turns at midnight, and keeps a run, an archive and one result', async ({
  page,
}) => {
  // The night on which the clocks go back.
  await page.clock.install({ time: new Date('2026-10-24T23:50+01:00') });
  await page.goto('');
  const todays = page.getByRole('link', { name: /Code-Breaker/ });
  await expect(page.getByRole('link', { name: /^Today’s game/ })).toHaveCount(3);
  await crackFrom(page, todays, '2026-10-24');
  await expect(todays).toContainText('✓ Today: 1 line');
  await page.clock.fastForward('15:00');
  await expect(todays).toHaveText('Today’s game');
  await crackFrom(page, todays, '2026-10-25');

  await click(page, 'Dailies: 2 days running', 'Copy result');
  await expect(page.getByRole('dialog')).toContainText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /25 October 2026\n🟩 Code-Breaker: 1 line.*\n.*Blockbusters.*\n.*\n2 days running\nhttp/,
  );
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await click(page, 'Earlier month', '1 September: 0 of 3 done');
  await page.getByRole('link', { name: 'Play, Arithmomania' }).click();
  await expect(page).toHaveURL(/game=arithmomania&seed=daily-2026-09-01/);
  await expect(page.getByRole('dialog')).toBeHidden();
});
