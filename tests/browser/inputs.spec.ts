import {
  answerOnScreen,
  AUTHORS_PUZZLE,
  AUTHORS_SOLUTION,
  button,
  expect,
  open,
  screen,
  stored,
  test,
} from './support';

const [A, BACK, MENU, NEXT_MACHINE, START] = [0, 1, 3, 5, 9];
const codeOf = async (page) => (await stored(page, 'save/codebreaker')).data.state.game.code;
const key = (name) => `.touch-key[data-key="${name}"]`;
const part = (id) => `.twin [data-part="${id}"]`;
const lettersOf = (text) => text.normalize('NFD').toLowerCase().match(/[a-z]/g);
/** Keep score comes where Try was, and a second press at once would be taken for a slip. */
const outlastDoublePress = (page) => page.waitForTimeout(550);

/** Two identical pads after an empty slot. `goTo` steers as a person would, by eye. */
function mockPads() {
  const pads = [1, 2].map((index) => ({
    index,
    id: 'Twin',
    mapping: 'standard',
    connected: true,
    axes: [0, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  }));
  let polled = () => {};
  navigator.getGamepads = () => (polled(), [null, ...pads]);
  let last;
  window.push = async (number, pad = 0) => {
    // Two quick pushes of the main button are one.
    if (number === 0 && last === `0 ${pad}`)
      await new Promise((resolve) => setTimeout(resolve, 550));
    last = `${number} ${pad}`;
    for (const pressed of [true, false]) {
      pads[pad].buttons[number].pressed = pressed;
      await new Promise((resolve) => (polled = resolve));
    }
  };
  window.goTo = async (selector, pad) => {
    const tried = new Map();
    for (let step = 0; step < 60; step++) {
      const [here, there] = ['[data-pad-cursor]', selector].map((each) =>
        document.querySelector(each),
      );
      if (here === there) return;
      const [from, to] = [here, there].map((each) => each.getBoundingClientRect());
      const [x, y] = [to.x - from.x, to.y - from.y];
      const ways = [
        [12, -y],
        [13, y],
        [14, -x],
        [15, x],
      ].sort((a, b) => b[1] - a[1]);
      tried.set(here, (tried.get(here) ?? -1) + 1);
      await window.push(ways[tried.get(here) % 4][0], pad);
    }
    throw new Error(`A pad cannot reach ${selector}`);
  };
}

const push = (page, number, pad = 0) =>
  page.evaluate((args) => window.push(...args), [number, pad]);

function choose(page, selectors, pad = 0) {
  return page.evaluate(
    async ([all, which]) => {
      for (const selector of all) {
        await window.goTo(selector, which);
        await window.push(0, which);
      }
    },
    [selectors, pad],
  );
}

test.describe('pads alone', () => {
  test.use({ viewport: { width: 640, height: 400 } });
  test.beforeEach(({ page }) => page.addInitScript(mockPads));

  test('win Code-Breaker from the front page, and Arithmomania', async ({ page }) => {
    await page.goto('', { waitUntil: 'networkidle' });
    await push(page, A);
    await choose(page, ['.exhibit']);
    await expect(button(page, 'Play')).toBeVisible();
    await push(page, A);
    // Nothing is saved before a first move.
    await choose(page, [part('digit-1'), part('delete')]);
    await choose(page, [
      ...(await codeOf(page)).map((digit) => part(`digit-${digit}`)),
      part('enter'),
    ]);
    await expect(screen(page)).toContainText('Cracked in 1 line');
    await expect(page.locator('[data-pad-cursor]')).toHaveText('Keep score');
    await outlastDoublePress(page);
    await push(page, A);
    await choose(page, [...'we'].map(key));
    await expect(page.getByRole('textbox')).toHaveValue('We');
    await push(page, START);
    await expect(page.locator('[data-pad-cursor]')).toHaveText('Again');

    await page.goto(`?game=arithmomania&puzzle=${AUTHORS_PUZZLE}`, { waitUntil: 'networkidle' });
    await push(page, A);
    await page.evaluate(() =>
      addEventListener('padinput', (event) => event.preventDefault(), { once: true }),
    );
    await push(page, NEXT_MACHINE);
    await push(page, NEXT_MACHINE);
    await expect(screen(page)).toHaveAttribute('data-machine', 'z88');
    await push(page, A);
    await choose(page, ['pencil', 'cell-0', 'digit-4', 'pencil'].map(part));
    await expect(screen(page)).toContainText('Pencilled: 4');
    await choose(
      page,
      AUTHORS_SOLUTION.flatMap((digit, cell) => [part(`cell-${cell}`), part(`digit-${digit}`)]),
    );
    await expect(screen(page)).toContainText('Solved');
  });

  test('win Blockbusters, with a pad for each contestant', async ({ page }) => {
    await page.goto('?game=blockbusters&seed=cabinet', { waitUntil: 'networkidle' });
    for (const pad of [0, 1, 0, 0]) await push(page, A, pad);
    const answer = await answerOnScreen(page);
    await push(page, A, 1);
    await push(page, A, 0);
    await expect(page.getByRole('textbox', { name: 'Answer from Player 2' })).toHaveValue('');
    await choose(page, [...lettersOf(answer), 'Enter'].map(key), 1);
    await expect(button(page, /taken by Player 2/)).toHaveCount(1);
    for (const cell of [8, 9, 10, 11]) {
      if (await page.locator(part(`cell-${cell}`)).isDisabled()) continue;
      await choose(page, [part(`cell-${cell}`)], 1);
      await push(page, A);
      await choose(page, [key('w')]);
      await push(page, START);
    }
    await expect(screen(page)).toContainText('Player 2 wins the game!');
  });
});

test('a pad works the menus, and types in a dialog of the page', async ({ page }) => {
  await page.addInitScript(mockPads);
  await page.goto('?game=codebreaker&machine=amiga', { waitUntil: 'networkidle' });
  for (const number of [A, MENU, A]) await push(page, number);
  await expect(page.getByRole('dialog')).toContainText('Whiston');
  await push(page, BACK);
  await choose(page, ['.strip [aria-label="Your own questions"]']);
  const field = page.locator('dialog[open] textarea');
  await expect(field).toBeVisible();
  await choose(page, ['dialog textarea', key('w')]);
  await expect(field).toHaveValue('w');
  await push(page, BACK);
  await expect(field).toBeHidden();
});

test("a pad has keys for a file selector's field once it presses the field", async ({ page }) => {
  await page.addInitScript(mockPads);
  await page.goto('?game=blockbusters&seed=cabinet', { waitUntil: 'networkidle' });
  await push(page, A);
  await expect(page.locator('[data-pad-cursor]')).toBeAttached();
  await expect(page.locator(key('w'))).toHaveCount(0);
  await choose(page, ['.twin input', key('w')]);
  await expect(page.getByRole('textbox')).toHaveValue(/w/i);
});

test('a mouse sees no extra controls, and other layouts type what they show', async ({ page }) => {
  await open(page, '?game=codebreaker');
  const keyboard = await page.context().newCDPSession(page);
  const send = (key, code, modifiers = 0) =>
    keyboard.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key,
      code,
      modifiers,
      ...(key.length === 1 && { text: key }),
    });
  const [SHIFT, ALT_GR] = [8, 3];
  await send('é', 'Digit2');
  await send('3', 'Digit3', SHIFT);
  await expect(button(page, 'Column 1: 2')).toBeVisible();
  await expect(button(page, 'Column 2: 3')).toBeVisible();
  await send('.', 'Comma', SHIFT);
  await send('z', 'KeyY');
  await send('Dead', 'BracketLeft');
  await keyboard.send('Input.imeSetComposition', { text: '^', selectionStart: 1, selectionEnd: 1 });
  await keyboard.send('Input.insertText', { text: 'ê' });
  // Only Windows types for Ctrl with Alt, so the character follows as its layout would send it.
  await keyboard.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'ś',
    code: 'KeyS',
    modifiers: ALT_GR,
  });
  await keyboard.send('Input.insertText', { text: 'ś' });
  await expect(page.getByRole('textbox')).toHaveValue('zêś');
  await expect(page.locator('.touch-key')).toHaveCount(0);
});
