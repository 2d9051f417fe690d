import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { atMost, GAMES, median } from './figures.js';

const RUNS = 7;
/** It needs the touch controls too. */
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** @param {import('@playwright/test').Page} page */
const firstFrame = (page) => page.evaluate(() => window.probe.draws[0]?.end ?? NaN);

/**
 * Everything asked for before the first frame, but for speech, which nothing waits for.
 * @param {import('@playwright/test').Page} page
 */
async function kilobytesBeforePlay(page) {
  const paths = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(
        ({ name, startTime }) =>
          name.startsWith('http') && startTime < (window.probe.draws[0]?.start ?? 0),
      )
      .map(({ name }) => new URL(name).pathname),
  );
  const files = new Set([
    '/index.html',
    ...paths.filter((path) => !path.includes('speech.worker')),
  ]);
  return (
    [...files].reduce((total, path) => total + gzipSync(readFileSync(`dist${path}`)).length, 0) /
    1000
  );
}

/** @param {import('./types').Visit} visit */
export async function loading(visit) {
  const sizes = [];
  for (const game of GAMES)
    for (const device of [{}, PHONE])
      sizes.push(await visit(`/?game=${game}&seed=bench`, kilobytesBeforePlay, device));
  const [bare, cabinet] = /** @type {[number[], number[]]} */ ([[], []]);
  for (let run = 0; run < RUNS; run++) {
    bare.push(await visit('/bench/bare.html', firstFrame));
    cabinet.push(await visit('/?game=blockbusters&seed=bench', firstFrame));
  }
  const times = `${Math.round(median(cabinet))} ms against ${Math.round(median(bare))} ms`;
  return [
    atMost(
      'Loaded before a linked game is playable, worst game and device',
      Math.max(...sizes),
      220,
      ' kB',
      `least ${Math.round(Math.min(...sizes))} kB`,
    ),
    atMost(
      'Navigation to playable, against a bare pixi.js page',
      median(cabinet) / median(bare),
      1.5,
      ' x',
      times,
    ),
  ];
}
