import AxeBuilder from '@axe-core/playwright';
import { button, click, expect, open, press, screen, test } from './support';

/** Longer than a double click, which would count as one press. */
const BETWEEN_CLICKS_MS = 600;

const panel = (page, name) => page.getByRole('dialog', { name, exact: true });
const gameList = (page) => page.getByRole('combobox', { name: 'Game' });
const hasFocus = (page) => expect(page.locator('#screen:focus-within')).toBeAttached();

/** Past the players' names, where Enter asks the first question. */
async function openBoard(page) {
  await open(page, '?game=blockbusters&machine=st');
  await press(page, 'Enter');
  await expect(screen(page)).toContainText('Enter starts');
}

test('the panels work in a browser with no popover', async ({ page }) => {
  await page.addInitScript(() => {
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (name, value) {
      if (!name.startsWith('popover')) setAttribute.call(this, name, value);
    };
    const { querySelector } = Document.prototype;
    Document.prototype.querySelector = function (selector) {
      return querySelector.call(this, selector.replace(':popover-open', ':unknown'));
    };
  });
  await openBoard(page);
  await expect(page.getByLabel('Mute')).toBeHidden();
  await click(page, 'Sound');
  await page.getByText('Mute').click();
  await expect(page.getByLabel('Mute')).toBeChecked();
  await expect(button(page, 'Sound')).toHaveAttribute('aria-expanded', 'true');
  expect((await new AxeBuilder({ page }).include('.strip').analyze()).violations).toEqual([]);
  await click(page, 'Picture');
  await expect(page.getByLabel('Mute')).toBeHidden();
  await expect(page.getByLabel('Clean pixels')).toBeVisible();
  await press(page, 'Escape');
  await expect(page.getByLabel('Clean pixels')).toBeHidden();
});

test('a panel that was clicked open gives the keys back, however it is closed', async ({
  page,
}) => {
  await openBoard(page);
  for (const [name, close] of [
    ['Sound', () => press(page, 'Escape')],
    ['Picture', () => click(page, 'Picture')],
    ['Sound', () => page.getByRole('navigation').locator('kbd').click()],
  ]) {
    await click(page, name);
    await expect(panel(page, name)).toBeVisible();
    await page.waitForTimeout(BETWEEN_CLICKS_MS);
    await close();
    await expect(panel(page, name)).toBeHidden();
    await expect(page.locator('.strip:focus-within')).toHaveCount(0);
  }
  await press(page, 'Enter');
  await expect(screen(page)).toContainText("What '");
});

test('whoever tabs through the strip keeps their place', async ({ page }) => {
  await openBoard(page);
  await button(page, 'Sound').focus();
  await press(page, 'Enter');
  await expect(page.getByLabel('Mute')).toBeFocused();
  await press(page, 'Space', 'Escape');
  await expect(button(page, 'Sound')).toBeFocused();
  await press(page, 'Enter', 'Tab', 'Tab', 'Tab');
  await expect(button(page, 'Picture')).toBeFocused();
  await expect(panel(page, 'Sound')).toBeHidden();
});

test('keys look through the Game list, and only Enter starts a game', async ({ page }) => {
  await open(page, '?game=codebreaker');
  await gameList(page).focus();
  await press(page, 'ArrowDown', 'ArrowDown');
  await expect(gameList(page)).toBeFocused();
  await expect(gameList(page)).toHaveValue('arithmomania');
  await press(page, 'Tab');
  await expect(gameList(page)).toHaveValue('codebreaker');
  await press(page, 'Shift+Tab', 'End', 'b');
  await expect(screen(page)).toHaveAttribute('data-game', 'codebreaker');
  await press(page, 'Enter');
  await expect(screen(page)).toHaveAttribute('data-game', 'blockbusters');
  await hasFocus(page);
});

test('a Game list that is clicked and left unchanged takes no key from the game', async ({
  page,
}) => {
  await openBoard(page);
  await gameList(page).click();
  await press(page, 'Escape', 'Enter');
  await expect(screen(page)).toContainText("What '");
  await hasFocus(page);
});

test('Ctrl with 1, 2, 4 and M stands for the function keys', async ({ page }) => {
  await openBoard(page);
  await press(page, 'Control+Digit2');
  await expect(screen(page)).toHaveAttribute('data-machine', 'amiga');
  await press(page, 'Control+Shift+Digit2');
  await expect(screen(page)).toHaveAttribute('data-machine', 'st');
  await press(page, 'Control+m');
  await expect(page.getByRole('menuitem').first()).toBeAttached();
  await press(page, 'Escape', 'Control+Digit1');
  await expect(screen(page).getByRole('dialog')).toContainText('take hexagons');
  await press(page, 'Escape', 'Control+Digit4');
  await expect(screen(page)).not.toHaveAttribute('data-game');
});
