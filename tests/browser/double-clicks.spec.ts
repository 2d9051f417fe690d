import {
  answerOnScreen,
  AUTHORS_PUZZLE,
  AUTHORS_SOLUTION,
  button,
  expect,
  screen,
  stored,
  test,
} from './support';

/** Two clicks at one spot, whatever has come under it meanwhile, and then a pause for breath. */
function doubler(page, isTouch) {
  const press = (x, y) => (isTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  return async (...targets) => {
    for (const target of targets) {
      const control = typeof target === 'string' ? button(page, target) : target;
      await expect(control).toBeEnabled();
      const { x, y, width, height } = await control.boundingBox();
      await page.clock.fastForward(1100);
      await press(x + width / 2, y + height / 2);
      await page.clock.fastForward(200);
      await press(x + width / 2, y + height / 2);
    }
  };
}

/** The page's clock is held, so that a busy computer cannot stretch a double click. */
async function begin(page, query) {
  await page.clock.install();
  await page.goto(query);
  await page.clock.pauseAt(Date.now() + 10_000);
}

test.use({ viewport: { width: 800, height: 560 } });

test('Code-Breaker is won from the front page by a player who double-clicks everything', async ({
  page,
}) => {
  const double = doubler(page, false);
  await begin(page, './');
  await double(page.getByRole('button', { name: /^Code-Breaker/ }), 'Atari ST');
  await double('Play', 'Give up');
  await expect(page.getByRole('dialog')).toContainText('Give up and see the code?');
  await double('Play on', 'Digit 1');
  const { code } = (await stored(page, 'save/codebreaker')).data.state.game;
  // A digit is made to repeat, so each is put right by going back to its column.
  for (const [column, digit] of code.entries())
    await double(page.locator(`[data-part="entry-${column}"]`), `Digit ${digit}`);
  await double('Try this line');
  await expect(screen(page)).toContainText('Cracked in 1 line');
  await double('Keep score');
  await page.keyboard.type('Ann');
  await double('Keep', 'Scores');
  await expect(page.getByRole('dialog')).toContainText(/Name Ann, Last five scores \d+,/);
});

test('so is Arithmomania', async ({ page }) => {
  const double = doubler(page, false);
  await begin(page, `?game=arithmomania&puzzle=${AUTHORS_PUZZLE}`);
  await double('Start');
  for (const [cell, digit] of AUTHORS_SOLUTION.entries()) {
    await double(`Digit ${digit}`, page.locator(`[data-part="cell-${cell}"]`));
    if (cell === 0) await double('New', 'Play on', 'Check');
  }
  await double('Sign hiscore');
  await expect(page.getByRole('dialog')).toContainText('Solved');
  await double('OK');
  await expect(page.getByRole('dialog')).toContainText('Cat 8');
});

for (const isTouch of [false, true]) {
  test.describe(isTouch ? 'by touch' : 'by mouse', () => {
    test.use({
      hasTouch: isTouch,
      ...(isTouch && { viewport: { width: 390, height: 664 }, isMobile: true }),
    });

    test('so is Blockbusters', async ({ page }) => {
      const double = doubler(page, isTouch);
      const part = (id, scope = '') => page.locator(`[data-part="${scope}${id}"]`);
      await begin(page, '?game=blockbusters&seed=cabinet');
      await double(part('ok', 'dialog:'), part('go'));
      for (const cell of [null, 8, 9, 10, 11]) {
        if (cell !== null && (await page.locator(`[data-part="cell-${cell}"]`).isDisabled()))
          continue;
        if (cell !== null) await double(part(`cell-${cell}`));
        const answer = await answerOnScreen(page);
        await double(part('buzzer-1'));
        await page.keyboard.type(answer.toLowerCase());
        await double(part('go'));
        await expect(screen(page)).toContainText(`Right! The answer is ${answer}`);
      }
      await expect(screen(page)).toContainText('Player 2 wins the game!');
    });
  });
}

test('a double click ticks a box once, on the box or on its words', async ({ page }) => {
  await page.goto('');
  await page.getByRole('button', { name: 'Kiosk mode' }).click();
  const box = (name: string) => page.getByRole('checkbox', { name, exact: true });
  await box('Amiga').dblclick();
  await page.locator('label', { has: box('Blockbusters') }).dblclick();
  await expect(box('Amiga')).not.toBeChecked();
  await expect(box('Blockbusters')).not.toBeChecked();
});
