import type { Page, Route } from '@playwright/test';
import { PNG } from 'pngjs';
import { projectionFor } from '../../src/cabinet/glass/projection';
import {
  button,
  click,
  colourCount,
  expect,
  MACHINES,
  open,
  pixels,
  screen,
  test,
} from './support';

const ST = {
  kind: 'crt',
  width: 320,
  height: 200,
  pixelAspect: 0.92,
  border: { width: 10, height: 14 },
} as const;

const PIXI_CHUNK = '**/pixi-renderer-*.js';

const expectGlass = (page: Page, state: string): Promise<void> =>
  expect(screen(page).locator('canvas')).toHaveAttribute('data-glass', state);

async function openWarm(page: Page, query: string): Promise<void> {
  await open(page, query);
  await expectGlass(page, 'on');
}

/** Counts WebGL frames, and swaps the ST's picture for one made by `isWhite`, given as source. */
async function watchGl(page: Page, isWhite = ''): Promise<void> {
  await page.addInitScript((source) => {
    const gl = WebGL2RenderingContext.prototype;
    const { clear } = gl;
    gl.clear = function (...rest) {
      const { dataset } = document.documentElement;
      dataset.draws = String(Number(dataset.draws ?? 0) + 1);
      clear.apply(this, rest);
    };
    if (!source) return;
    const pattern = new Function('x', 'y', `return ${source}`);
    for (const name of ['texImage2D', 'texSubImage2D'] as const) {
      const upload = gl[name];
      gl[name] = function (this: WebGL2RenderingContext, ...rest: unknown[]) {
        const bytes = rest[8];
        // A tick of the clock uploads only a few rows, which would break the pattern.
        if (name === 'texSubImage2D' && rest[4] === 340 && rest[5] !== 228) return;
        if (bytes instanceof Uint8Array && bytes.length === 340 * 228 * 4)
          rest[8] = bytes.map((_, at) =>
            pattern(((at >> 2) % 340) - 10, Math.floor(at / 1360) - 14) ? 255 : 0,
          );
        Reflect.apply(upload, this, rest);
      };
    }
  }, isWhite);
}

/** Only a GPU is given the glow and the mask. */
async function pretendGpu(page: Page): Promise<void> {
  await page.addInitScript(() => {
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
      const { getParameter } = prototype;
      prototype.getParameter = function (name) {
        return name === this.RENDERER ? 'GPU' : getParameter.call(this, name);
      };
    }
  });
}

const draws = (page: Page): Promise<number> =>
  page.evaluate(() => Number(document.documentElement.dataset.draws ?? 0));

const passFrames = (page: Page, count: number): Promise<void> =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

async function chooseCleanPixels(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const opening = indexedDB.open('retro-cabinet');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction('documents', 'readwrite');
    writing.objectStore('documents').put({ version: 1, data: { cleanPixels: true } }, 'settings');
    await new Promise((resolve) => (writing.oncomplete = resolve));
  });
  await page.reload();
}

test('clean pixels are even and sharp at every pixel ratio', async ({
  playwright,
  launchOptions,
  baseURL,
}) => {
  for (const ratio of [1, 1.25, 1.5, 2, 3]) {
    // An emulated ratio does not snap the layout to device pixels, as a real one does.
    const args = [
      ...(launchOptions.args ?? []),
      `--force-device-scale-factor=${ratio}`,
      '--window-size=1000,900',
    ];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    const page = await browser.newPage({ baseURL, viewport: null });
    await watchGl(page, 'x & 2');
    await openWarm(page, '?game=blockbusters&machine=st');
    await chooseCleanPixels(page);
    await expect.poll(() => draws(page)).toBeGreaterThan(0);
    await passFrames(page, 2);
    const box = await screen(page).evaluate((target) => target.getBoundingClientRect().toJSON());
    const { data, width } = PNG.sync.read(await page.screenshot());
    await browser.close();

    const start =
      Math.round((box.y + box.height / 2) * ratio) * width +
      Math.round((box.x + box.width / 4) * ratio);
    const row = Array.from(
      { length: (box.width * ratio) / 2 },
      (_, x) => data[4 * (start + x)] ?? 0,
    );
    const isSoft = (level = 0): boolean => level > 3 && level < 252;
    expect(row.filter((level, x) => isSoft(level) && isSoft(row[x + 1]))).toEqual([]);
    const stripes = [0];
    for (const level of row)
      stripes.push(...(level > 3 ? [(stripes.pop() ?? 0) + level / 255] : [0]));
    const whole = stripes.filter(Boolean).slice(1, -1);
    expect(whole.length).toBeGreaterThan(38);
    expect(Math.max(...whole) - Math.min(...whole)).toBeLessThan(0.1);
  }
});

test('on a curved tube, the pointer meets each pixel where it is seen', async ({ page }) => {
  await page.setViewportSize({ width: 1400, height: 1000 });
  await watchGl(page, '(x % 52 === 3) && (y % 48 === 3)');
  await openWarm(page, '?game=codebreaker&machine=st');
  await expect.poll(() => draws(page)).toBeGreaterThan(0);
  const box = await screen(page).evaluate((target) => target.getBoundingClientRect().toJSON());
  const { data, width } = PNG.sync.read(await page.screenshot());
  const lit = new Set<string>();
  for (let y = Math.ceil(box.top + box.height / 25); y < box.bottom - box.height / 25; y++) {
    for (let x = Math.ceil(box.left + box.width / 40); x < box.right - box.width / 40; x++) {
      if ((data[4 * (y * width + x) + 1] ?? 0) < 215) continue;
      const place = { x: (x + 0.5 - box.x) / box.width, y: (y + 0.5 - box.y) / box.height };
      const pixel = projectionFor(ST, true).toPixel(place);
      lit.add(`${pixel.x % 52},${pixel.y % 48}`);
    }
  }
  expect([...lit]).toEqual(['3,3']);

  const title = screen(page).locator('[aria-haspopup]').first();
  // Without the curve, the foot of this title would be taken for a row below the menu bar.
  const foot = await title.evaluate((target) => target.getBoundingClientRect().toJSON());
  await page.mouse.move(foot.x + foot.width / 2, foot.bottom - 1);
  await expect(page.getByRole('menu')).toBeAttached();
});

test('nothing is drawn once the picture has settled', async ({ page }) => {
  await watchGl(page);
  const isQuiet = async (): Promise<boolean> => {
    const before = await draws(page);
    await passFrames(page, 12);
    return before > 0 && before === (await draws(page));
  };
  await openWarm(page, '?game=blockbusters&machine=z88');
  await page.keyboard.press('n');
  await expect.poll(isQuiet).toBe(true);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(isQuiet).toBe(true);
  const settled = await draws(page);
  for (let x = 1; x < 6; x++) await screen(page).hover({ position: { x, y: 1 } });
  expect(await draws(page)).toBe(settled);
  await page.keyboard.press('Escape');
  await passFrames(page, 12);
  expect(await draws(page)).toBe(settled + 1);
});

test('pixi.js asks for no animation frames of its own', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openWarm(page, '?game=arithmomania&machine=z88');
  const askedOverTwelveFrames = (): Promise<number> =>
    page.evaluate(async () => {
      const request = window.requestAnimationFrame;
      let asked = 0;
      window.requestAnimationFrame = (callback) => (asked++, request(callback));
      for (let frame = 0; frame < 12; frame++) await new Promise((resolve) => request(resolve));
      window.requestAnimationFrame = request;
      return asked;
    });
  await expect.poll(askedOverTwelveFrames).toBe(0);
});

test('the game plays before pixi.js comes, and the glass takes over on a release, already drawn', async ({
  page,
}) => {
  await watchGl(page);
  const asked = new Promise<Route>((resolve) => void page.route(PIXI_CHUNK, resolve));
  await page.goto('?game=arithmomania&machine=st&seed=glass');
  const route = await asked;
  await expectGlass(page, 'warming');
  expect(await colourCount(page)).toBeGreaterThan(3);
  await click(page, 'Start');
  await expect(button(page, 'Start')).toBeDisabled();

  await screen(page).evaluate((target) => {
    const { dataset } = document.documentElement;
    new MutationObserver(() => (dataset.drawsAtSwap ??= dataset.draws ?? '0')).observe(target, {
      childList: true,
    });
    // pixi.js listens for this as it starts.
    const { addEventListener } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.addEventListener = function (...rest: unknown[]) {
      if (rest[0] === 'webglcontextrestored') dataset.pixi = 'started';
      Reflect.apply(addEventListener, this, rest);
    };
  });
  await screen(page).hover({ position: { x: 4, y: 100 } });
  await page.mouse.down();
  await route.continue();
  await expect(page.locator('html')).toHaveAttribute('data-pixi', 'started');
  await passFrames(page, 12);
  await expectGlass(page, 'warming');
  await page.mouse.up();
  await expectGlass(page, 'on');
  await expect(page.locator('html')).toHaveAttribute('data-draws-at-swap', '1');
});

for (const [fault, cause] of Object.entries({
  'does not come': (page: Page) => page.route(PIXI_CHUNK, (route) => route.abort()),
  'cannot draw': (page: Page) =>
    page.addInitScript(() => {
      WebGL2RenderingContext.prototype.createProgram = () => {
        throw new Error('No programs.');
      };
    }),
})) {
  test(`if pixi.js ${fault}, the console is told and the picture stays plain`, async ({ page }) => {
    await cause(page);
    const told = page.waitForEvent(
      'console',
      (message) => message.type() === 'error' && message.text().includes('glass could not start'),
    );
    await open(page, '?game=arithmomania&machine=st');
    await told;
    await expectGlass(page, 'plain');
    expect(await colourCount(page)).toBeGreaterThan(3);
  });
}

test('the picture comes back after a lost context, restored or not', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await watchGl(page);
  await openWarm(page, '?game=blockbusters&machine=st');
  await expect.poll(() => draws(page)).toBeGreaterThan(0);
  // A row through the board, clear of the case.
  const middle = async (): Promise<Buffer> => {
    const { data, width, height } = await pixels(page);
    const start = 4 * (width * (height >> 1) + (width >> 2));
    return data.subarray(start, start + 2 * width);
  };
  const before = await middle();
  const canvas = screen(page).locator('canvas');
  const lose = (isRestored: boolean): Promise<void> =>
    canvas.evaluate(async (target: HTMLCanvasElement, restore) => {
      const switcher = target.getContext('webgl2')?.getExtension('WEBGL_lose_context');
      switcher?.loseContext();
      await new Promise((resolve) => target.addEventListener('webglcontextlost', resolve));
      if (restore) setTimeout(() => switcher?.restoreContext());
    }, isRestored);
  const isAlive = (): Promise<boolean> =>
    canvas.evaluate((target: HTMLCanvasElement) => !target.getContext('webgl2')?.isContextLost());

  for (const isRestored of [true, false]) {
    await lose(isRestored);
    await expect.poll(async () => (await middle()).equals(before)).toBe(true);
  }
  while (await canvas.evaluate((target: HTMLCanvasElement) => !target.getContext('2d'))) {
    await lose(false);
    await expect.poll(isAlive).toBe(true);
  }
  await expectGlass(page, 'plain');
  await expect.poll(() => colourCount(page)).toBeGreaterThan(3);
});

test('the effects are drawn on WebGL 1 too', async ({ page }) => {
  await pretendGpu(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (
      this: HTMLCanvasElement,
      ...rest: unknown[]
    ) {
      return rest[0] === 'webgl2' ? null : Reflect.apply(getContext, this, rest);
    };
  });
  for (const machine of ['z88', 'amiga']) {
    await openWarm(page, `?game=blockbusters&machine=${machine}`);
    await expect.poll(() => colourCount(page)).toBeGreaterThan(300);
  }
});

test('redrawing only what changed leaves the same picture as redrawing all', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const machine of MACHINES) {
    if (machine === 'amiga') await pretendGpu(page);
    await openWarm(page, `?game=editor&machine=${machine}`);
    await page.keyboard.press('4');
    for (const key of ['W', 'Enter', 'b', 'Tab', 'Tab']) {
      await page.keyboard.press(key);
      await passFrames(page, 3);
    }
    const piecemeal = await pixels(page);
    await page.setViewportSize({ width: 900, height: 600 });
    await passFrames(page, 3);
    await page.setViewportSize({ width: 960, height: 640 });
    await expect.poll(async () => (await pixels(page)).data.equals(piecemeal.data)).toBe(true);
  }
});
