import { isSoundEffect } from '../../programs/program';
import type { Port } from '../../runtime/snapshot';
import type { Performer, TimedEffect } from './performer';

/** A short sound is no longer an answer to anything after this. */
const LATEST_CUE_MS = 500;

/**
 * Hands effects to the performer. That, howler and the chips are fetched once the glass is on, or
 * as soon as somebody makes a sound, and effects wait for them in order.
 */
export function addSound(port: Port): void {
  let performer: Performer | null = null;
  let isFetching = false;
  let wasWarm = false;
  let waiting: TimedEffect[] = [];

  const fetchPerformer = async (): Promise<void> => {
    const { Performer } = await import('./performer');
    performer = new Performer(port);
    performer.catchUp(waiting.splice(0));
  };

  port.subscribe(({ facts }, effects) => {
    const lapsesAt = performance.now() + LATEST_CUE_MS;
    let isWanted = facts.isWarm && !wasWarm;
    wasWarm = facts.isWarm;
    for (const effect of effects) {
      if (!isSoundEffect(effect)) continue;
      if (performer) performer.perform({ ...effect, lapsesAt });
      else if (effect.type === 'hush') waiting = [];
      else {
        waiting.push({ ...effect, lapsesAt });
        isWanted ||= navigator.userActivation.hasBeenActive;
      }
    }
    if (!isWanted || isFetching) return;
    isFetching = true;
    // A game can go on in silence, and the next sound tries again.
    fetchPerformer().catch(() => {
      isFetching = false;
      waiting = [];
    });
  });
}
