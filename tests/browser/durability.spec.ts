import { readFileSync } from 'node:fs';
import {
  AUTHORS_PUZZLE,
  button,
  click,
  drop,
  expect,
  open,
  press,
  screen,
  stored,
  test,
} from './support';

const putStored = (page, documents) =>
  page.evaluate(
    (entries) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('retro-cabinet');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('documents', 'readwrite');
          for (const [key, value] of entries) transaction.objectStore('documents').put(value, key);
          transaction.oncomplete = () => (opening.result.close(), resolve(null));
        };
      }),
    Object.entries(documents),
  );

/** The page gets no chance to do anything more. */
async function kill(page) {
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  session.send('Page.crash').catch(() => undefined);
  await crashed;
  await page.close();
}

async function giveUpAs(page, name) {
  await press(page, 'p', 'ControlOrMeta+a');
  await page.keyboard.type(`${name}\n1122\n`);
  return () => press(page, 'g', 'y');
}

test('a page that is killed right after a move or an edit loses neither', async ({ context }) => {
  for (const [query, keys, found] of [
    [
      `?game=arithmomania&puzzle=${AUTHORS_PUZZLE}`,
      's7',
      (page) => expect(button(page, 'Row 1 column 1: 7')).toBeVisible(),
    ],
    [
      '?game=editor',
      '4Who?',
      (page) => expect(page.getByRole('textbox', { name: 'Question' })).toHaveValue('Who?'),
    ],
  ]) {
    const doomed = await context.newPage();
    await open(doomed, query);
    await doomed.keyboard.type(keys);
    await kill(doomed);
    const page = await context.newPage();
    await open(page, query);
    await found(page);
    await page.close();
  }
});

test('two tabs keep both their scores, and both their questions', async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  // Deaf to each other, as if each finished before the other's news arrived.
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  for (const [index, tab] of tabs.entries()) await open(tab, `?game=codebreaker&seed=tab${index}`);
  const finishes = [await giveUpAs(tabs[0], 'Ann'), await giveUpAs(tabs[1], 'Bob')];
  await Promise.all(finishes.map((finish) => finish()));
  const scores = async () =>
    (await stored(page, 'records/codebreaker')).data.players
      .map((each) => `${each.name} ${each.scores}`)
      .sort();
  await expect.poll(scores).toEqual(['Ann 0', 'Bob 0']);

  for (const tab of tabs) await open(tab, '?game=editor');
  for (const [index, tab] of tabs.entries()) await tab.keyboard.type(`4Tab ${index}?\nyes\n`);
  const questions = async () =>
    (await stored(page, 'records/editor')).data.questions.map(({ text }) => text).sort();
  await expect.poll(questions).toEqual(['Tab 0?', 'Tab 1?']);
});

for (const [cause, breakStorage, notice] of [
  [
    'blocked',
    () =>
      (IDBFactory.prototype.open = () => {
        throw new DOMException('', 'SecurityError');
      }),
    /not letting the cabinet save/,
  ],
  [
    'full',
    () =>
      (IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      }),
    /storage is full/,
  ],
]) {
  test(`with storage ${cause}, play goes on, with a notice and a way to export`, async ({
    page,
  }) => {
    await page.addInitScript(breakStorage);
    await open(page, '?game=codebreaker');
    await (
      await giveUpAs(page, 'Ann')
    )();
    await expect(screen(page)).toContainText('The code was');
    await expect(page.getByRole('alert')).toContainText(notice);
    await page.getByRole('alert').getByRole('button', { name: 'Save a backup' }).click();
    const exporting = page.getByRole('dialog').getByRole('button', { name: 'Save a backup' });
    const [file] = await Promise.all([page.waitForEvent('download'), exporting.click()]);
    expect(Buffer.concat(await (await file.createReadStream()).toArray()).toString()).toContain(
      '"Ann"',
    );
  });
}

test('a damaged record is set aside, a newer one is left untouched, and the rest opens', async ({
  page,
}) => {
  await open(page, '?game=codebreaker');
  await (
    await giveUpAs(page, 'Ann')
  )();
  const [damaged, newer] = [
    { version: 1, data: { state: 'torn' } },
    { version: 99, data: 'from the future' },
  ];
  await putStored(page, { 'save/codebreaker': damaged, 'save/arithmomania': newer });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('set aside');
  await click(page, 'Scores');
  await expect(page.getByRole('dialog')).toContainText('Name Ann');
  expect(await stored(page, 'damaged/1/save/codebreaker')).toEqual(damaged);

  await open(page, '?game=arithmomania');
  await press(page, 'n', 's', '1');
  await expect(page.getByRole('alert')).toContainText('newer');
  await expect(button(page, 'Row 1 column 1: 1')).toBeVisible();
  expect(await stored(page, 'save/arithmomania')).toEqual(newer);
});

test('a damaged record stays where it is if there is no room to set it aside', async ({ page }) => {
  const damaged = { version: 1, data: { volume: 'loud' } };
  await open(page, '?game=codebreaker');
  await putStored(page, { settings: damaged });
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(await stored(page, 'settings')).toEqual(damaged);
});

test("setting the clock back does not move a game's time", async ({ page }) => {
  await page.clock.install();
  await open(page, `?game=arithmomania&puzzle=${AUTHORS_PUZZLE}`);
  await press(page, 's');
  await page.clock.fastForward(120_000);
  await page.clock.setSystemTime(new Date('1996-10-01'));
  await press(page, '1');
  await stored(page, 'settings');
  await page.reload();
  await expect(screen(page)).toContainText(/Time 02:[0-2]\d/);
});

test('a connection that is lost is made again', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      window.connection = this;
      return transaction.apply(this, given);
    };
  });
  await open(page, '?game=codebreaker');
  await page.evaluate(() => window.connection.close());
  await press(page, '3');
  await expect
    .poll(async () => (await stored(page, 'save/codebreaker'))?.data.state.entry[0])
    .toBe(3);
  await expect(page.getByRole('alert')).toBeEmpty();
});

test('a database that another tab is holding is waited for, and then has both games', async ({
  page,
  context,
}) => {
  await open(page, '?game=codebreaker');
  await (
    await giveUpAs(page, 'Ann')
  )();
  await expect
    .poll(async () => (await stored(page, 'records/codebreaker')).data.players)
    .toHaveLength(1);
  await page.evaluate(() => {
    indexedDB.open('retro-cabinet').onsuccess = ({ target }) => {
      const store = target.result.transaction('documents', 'readwrite').objectStore('documents');
      const hold = () => window.isReleased || (store.get('nothing').onsuccess = hold);
      hold();
    };
  });
  const late = await context.newPage();
  await open(late, '?game=codebreaker');
  await expect(late.getByRole('alert')).toContainText('slow to answer');
  await (
    await giveUpAs(late, 'Bob')
  )();
  await page.evaluate(() => (window.isReleased = true));
  await expect(late.getByRole('alert')).toBeEmpty();
  await click(late, 'Scores');
  await expect(late.getByRole('dialog')).toContainText(/Name Ann.*Name Bob/);
});

test("a backup of the first release's that is dropped on the page restores, in every tab", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await open(other, '?game=codebreaker');
  await press(other, '5');
  await open(page, '?game=arithmomania');
  await drop(page, 'backup.json', readFileSync('tests/fixtures/stored/backup-1.json', 'utf8'));
  await click(page, 'Replace everything');
  await expect(page.getByText('has been restored')).toBeVisible();
  await press(other, 'ArrowLeft');
  await expect(button(other, 'Scratchpad 2: no twos')).toBeVisible();
  expect((await stored(page, 'save/codebreaker')).data.state.game.guesses).toEqual([[1, 1, 2, 2]]);
});
