import AxeBuilder from '@axe-core/playwright';
import { click, expect, open, press, screen, test } from './support';

async function audit(page, place) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  expect.soft(found, place).toEqual([]);
}

test.use({ viewport: { width: 640, height: 400 } });

test('axe passes each game on each machine, with its menus, help and desktop', async ({ page }) => {
  const everywhere = async (place) => {
    for (let machine = 0; machine < 3; machine++) {
      await audit(page, `${place} on ${await screen(page).getAttribute('data-machine')}`);
      await press(page, 'F2');
    }
  };
  for (const [game, keys] of [
    ['codebreaker', ['1']],
    ['arithmomania', ['n', 's']],
    ['blockbusters', ['Enter']],
  ]) {
    await open(page, `?game=${game}`);
    await press(page, ...keys);
    await everywhere(game);
  }
  for (const [place, keys] of [
    ['dialog', ['n']],
    ['menu', ['Escape', 'F10']],
    ['help', ['Escape', 'F1']],
    ['desktop', ['F4']],
  ]) {
    await press(page, ...keys);
    await everywhere(place);
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('axe passes the front page, the panels and the keyboard', async ({ page }) => {
    await page.goto('');
    await expect(page.getByRole('button', { name: /Code-Breaker/ })).toBeVisible();
    await audit(page, 'front page');
    await click(page, 'Your own questions');
    await expect(page.getByRole('dialog')).toBeVisible();
    await audit(page, 'questions');
    await page.goto('?quizmaster=1');
    await expect(page.getByRole('heading').first()).toBeVisible();
    await audit(page, 'quizmaster');
    await open(page, '?game=blockbusters');
    await page.getByRole('textbox').tap();
    await expect(page.locator('.keyboard')).toBeVisible();
    await click(page, 'More');
    await audit(page, 'keyboard and More');
    await expect(page.getByRole('button', { name: 'Cancel' })).toHaveCount(1);
  });
});
