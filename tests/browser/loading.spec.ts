import type { Route } from '@playwright/test';
import { button, click, expect, open, screen, test } from './support';

const OTHER_MACHINE = /assets\/amiga-[\w-]+\.js$/;

test('a game plays while the other machines are on their way, and a change waits for them', async ({
  page,
}) => {
  const asked = new Promise<Route>((resolve) => void page.route(OTHER_MACHINE, resolve));
  await open(page, '?game=codebreaker&seed=a');
  const route = await asked;
  await page.keyboard.type('12');
  await expect(button(page, 'Column 2: 2')).toBeVisible();
  await click(page, 'Amiga');
  await expect(screen(page)).toHaveAttribute('data-machine', 'z88');
  await route.continue();
  await expect(screen(page)).toHaveAttribute('data-machine', 'amiga');
  await expect(button(page, 'Column 2: 2')).toBeVisible();
});

test('a game goes on, with a message, if the other machines never come', async ({ page }) => {
  await page.route(OTHER_MACHINE, (route) => route.abort());
  await open(page, '?game=codebreaker&seed=a');
  await expect(page.getByRole('alert')).toContainText('could not be fetched');
  await page.keyboard.type('12');
  await expect(button(page, 'Column 2: 2')).toBeVisible();
});

test('a start that cannot fetch its machine says so, and a kiosk tries again', async ({
  context,
}) => {
  // This page is meant to meet an uncaught error.
  const page = await context.newPage();
  await page.route(OTHER_MACHINE, (route) => route.abort());
  await page.goto('?game=arithmomania');
  await expect(page.getByRole('alert')).toContainText('could not be fetched');
  await page.goto('?game=arithmomania&kiosk=1');
  await expect(page.getByRole('alert')).toContainText('restart by itself');
  await page.unroute(OTHER_MACHINE);
  await expect(screen(page)).toHaveAttribute('data-machine', 'amiga', { timeout: 30_000 });
});
