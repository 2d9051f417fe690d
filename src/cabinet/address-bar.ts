import * as v from 'valibot';
import { formatAddress, type Address } from '../runtime/address';
import type { Port, Snapshot } from '../runtime/snapshot';
import { watch } from './tools/watch';
import { newSeed } from './world';

/** False after a reload or a step through history. */
export function isNewVisit(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'navigate';
}

const ENTRY = v.object({ sitting: v.string() });

/** The page's address, title and history. */
export function addAddressBar(port: Port): void {
  const sittingOf = (state: unknown): string => (v.is(ENTRY, state) ? state.sitting : newSeed());
  /** Names the run of entries that differ only by machine. */
  let sitting = sittingOf(history.state);
  /** Null until the present entry has been written. */
  let written: Address | null = null;
  const stepOf = (address: Address): string => formatAddress({ ...address, link: null });
  const write = ({ address, program, machine }: Snapshot): void => {
    // A change of game, machine or mode is a step in history. A linked game moving on is not, and
    // nor is anything that a kiosk's visitors do.
    const isStep =
      written !== null && stepOf(address) !== stepOf(written) && !(address.kiosk && written.kiosk);
    if (written && address.program !== written.program) sitting = newSeed();
    history[isStep ? 'pushState' : 'replaceState'](
      { sitting },
      '',
      location.pathname + formatAddress(address),
    );
    written = address;
    document.title = program
      ? `${program.name} on the ${machine.name} - Retro Cabinet`
      : 'Retro Cabinet';
  };
  addEventListener('popstate', () => {
    const { address, kiosk } = port.snapshot();
    if (kiosk.isLocked) {
      history.pushState({ sitting }, '', location.pathname + formatAddress(address));
      return;
    }
    const keepsGame = sittingOf(history.state) === sitting;
    sitting = sittingOf(history.state);
    written = null;
    port.dispatch({ type: 'address', query: location.search, isNewVisit: false, keepsGame });
  });
  watch(port, ({ address, arrivals }) => [formatAddress(address), arrivals], write);
}
