import type { Page } from '@playwright/test';

export type WindowSize = readonly [width: number, height: number];

export interface Allowance {
  /** A selector for the boxes that hold long text or many rows here, and so may scroll. */
  scrolling?: string;
}

/** Runs in the page. Says what is wrong with each control that a finger could not press. */
async function faultsInPage({ scrolling }: Allowance): Promise<string[]> {
  const CONTROLS = 'button, select, input, textarea, a[href], [data-press]';
  const LEAST_KEY = 30;
  const LEAST_SCROLLING_BOX = 120;
  // The stage is fitted after a frame's callbacks have run.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  const faultOf = (target: HTMLElement): string | undefined => {
    const { left, top, right, bottom, width, height } = target.getBoundingClientRect();
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1)
      return 'is outside the window';
    const found = document.elementFromPoint(left + width / 2, top + height / 2);
    // A machine's own windows may lie on one another.
    const owner = target.closest('#screen') ?? target;
    if (!owner.contains(found))
      return `is under ${found?.closest('[class]')?.getAttribute('class')}`;
    const isNarrow = target.matches('.touch-key') && Math.min(width, height) < LEAST_KEY - 0.01;
    return isNarrow ? `is only ${width} x ${height}` : undefined;
  };
  const overflows = (box: Element): boolean => box.scrollHeight > box.clientHeight + 2;
  const faultOfBox = (box: HTMLElement): string | undefined => {
    if (!/auto|scroll/.test(getComputedStyle(box).overflowY)) return 'cannot be scrolled';
    if (box.scrollWidth > box.clientWidth + 1) return 'is too narrow';
    return box.clientHeight < LEAST_SCROLLING_BOX ? 'is too low to scroll' : faultOf(box);
  };

  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const all = (selector: string): HTMLElement[] =>
    [...scope.querySelectorAll<HTMLElement>(selector)].filter(
      (each) =>
        each.checkVisibility() && !each.matches(':disabled, [data-disabled], [inert] *, .unseen'),
    );
  const boxes = scrolling ? all(scrolling).filter(overflows) : [];
  const controls = all(CONTROLS).filter((control) => !boxes.some((box) => box.contains(control)));
  const report = (target: HTMLElement, fault: string | undefined): string[] => {
    const name = target.ariaLabel ?? target.textContent;
    return fault ? [`${target.className} "${name?.slice(0, 20)}" ${fault}`] : [];
  };
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [
    ...(controls.length === 0 ? ['there are no controls'] : []),
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : []),
    ...boxes.flatMap((box) => report(box, faultOfBox(box))),
    ...controls.flatMap((each) => report(each, faultOf(each))),
  ];
}

/** Resizes the page through `sizes`, and lists whatever is out of reach at each. */
export async function outOfReach(
  page: Page,
  sizes: readonly WindowSize[],
  allowance: Allowance = {},
): Promise<string[]> {
  const faults: string[] = [];
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    const found = await page.evaluate(faultsInPage, allowance);
    faults.push(...found.map((fault) => `${width} x ${height}: ${fault}`));
  }
  return faults;
}

/** Where a finger would land. Unlike a locator's own tap or click, this never scrolls. */
export function centreOf(page: Page, selector: string): Promise<[x: number, y: number]> {
  return page.locator(selector).evaluate((target): [number, number] => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
}
