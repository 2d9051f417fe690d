/**
 * A link to every game on every machine, from the project's own lists.
 * @param {import('./types').Visit} visit
 */
export async function gameLinks(visit) {
  const pairs = await visit('/bench/engines.html', (page) =>
    page.evaluate(() => window.engines.pairs()),
  );
  return pairs.map(({ game, machine }) => `/?game=${game}&machine=${machine}&seed=bench`);
}

/** @type {(values: readonly number[], share: number) => number} */
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? NaN;

/** @type {(values: readonly number[]) => number} */
export const median = (values) => quantile(values, 0.5);

/** @type {(measure: string, value: number, limit: number, unit: string, note?: string) => import('./types').Row} */
export const atMost = (measure, value, limit, unit, note) => ({
  measure,
  result: `${Number(value.toPrecision(3))}${unit}${note ? ` (${note})` : ''}`,
  goal: `${limit}${unit}`,
  holds: value <= limit,
});

/**
 * Chromium's own counters for a page.
 * @param {import('@playwright/test').Page} page
 */
export async function countersOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  return {
    collectGarbage: () => session.send('HeapProfiler.collectGarbage'),
    async read() {
      const { metrics } = await session.send('Performance.getMetrics');
      return (/** @type {string} */ wanted) =>
        metrics.find(({ name }) => name === wanted)?.value ?? NaN;
    },
  };
}
