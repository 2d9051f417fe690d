import type { BrowserContextOptions, Page } from '@playwright/test';

export interface Probe {
  draws: { start: number; end: number }[];
  sounds: { at: number; seconds: number }[];
  textures: number;
  waitsForDraws: boolean;
  press(key: string): void;
  pause(milliseconds: number): Promise<void>;
  until(isDone: () => boolean): Promise<void>;
}

export interface Row {
  measure: string;
  result: string;
  goal: string;
  holds: boolean;
}

/** Opens a path in a fresh browser profile, runs `use` once it has drawn, and closes it. */
export type Visit = <T>(
  path: string,
  use: (page: Page) => Promise<T>,
  device?: BrowserContextOptions,
) => Promise<T>;

declare global {
  interface Window {
    probe: Probe;
    engines: { keyTimes(): number[][]; puzzleTimes(): number[]; hintTimes(): number[] };
  }
}
