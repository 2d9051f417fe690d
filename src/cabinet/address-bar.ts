import * as v from 'valibot';
import type { Program } from '../programs/program';
import { formatAddress, parseAddress, type Address, type Place } from '../runtime/address';
import { newSeed } from './browser-host';

/** False after a reload or a step through history. */
export function isNewVisit(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'navigate';
}

const ENTRY = v.object({ sitting: v.string() });

/** The page's address, title and history. */
export class AddressBar {
  /** The game, machine and mode of the present history entry; null until it is written. */
  private step: string | null = null;
  private query = '';
  private isKiosk = false;
  /** Names the run of entries that differ only by machine. */
  private sitting = '';
  private program: Program | null = null;

  /** While `isHeld`, Back leads nowhere. */
  constructor(moved: () => void, isHeld: () => boolean) {
    addEventListener('popstate', () => {
      if (isHeld()) history.pushState(history.state, '', location.pathname + this.query);
      else moved();
    });
  }

  /** Back over a change of machine keeps the present game, which may have moved on from its link. */
  read(present: Place): ReturnType<typeof parseAddress> {
    const { address, problems } = parseAddress(location.search);
    const sitting = v.is(ENTRY, history.state) ? history.state.sitting : newSeed();
    const isSameGame = sitting === this.sitting && address.program === present.program;
    this.step = null;
    this.sitting = sitting;
    this.program = address.program;
    return { address: isSameGame ? { ...address, link: present.link } : address, problems };
  }

  /**
   * A change of game, machine or mode is a step in history. A linked game moving on is not, and
   * nor is anything that a kiosk's visitors do.
   */
  write(address: Address, title: string): void {
    const step = formatAddress({ ...address, link: null });
    const query = formatAddress(address);
    if (step === this.step && query === this.query) return;
    const isStep = this.step !== null && step !== this.step && !(address.kiosk && this.isKiosk);
    if (address.program !== this.program) this.sitting = newSeed();
    const entry = { sitting: this.sitting };
    if (isStep) history.pushState(entry, '', location.pathname + query);
    else history.replaceState(entry, '', location.pathname + query);
    this.program = address.program;
    this.step = step;
    this.query = query;
    this.isKiosk = address.kiosk;
    document.title = title;
  }
}
