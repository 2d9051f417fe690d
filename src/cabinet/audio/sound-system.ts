import type { Machine } from '../../machines/machine';
import { isSoundEffect, type SoundEffect } from '../../programs/program';
import type { Port } from '../../runtime/snapshot';
import { speaksOn, type Settings } from '../../runtime/storage/settings';
import { watch } from '../tools/watch';
import { Narrator } from './narrator';
import { Speaker } from './speaker';

/** Turns effects into their machine's sounds and speech. */
export function addSound(port: Port): void {
  const speaker = new Speaker();
  let speaking = port.snapshot().machine;
  const narrator = new Narrator(speaker, (speech) => speaking.voice(speech));
  const perform = (effect: SoundEffect, machine: Machine, settings: Settings): void => {
    if (effect.type === 'hush') {
      narrator.hush();
      speaker.stopAll();
      return;
    }
    if (settings.muted) return;
    if (effect.type === 'sound')
      speaker.play(`${machine.id}/${effect.cue}`, () => machine.soundFor(effect.cue));
    if (!speaksOn(machine, settings)) return;
    speaking = machine;
    // A game that has begun to make sounds is about to speak.
    if (effect.type === 'sound') narrator.warmUp();
    else narrator.say(effect.text);
  };
  watch(
    port,
    ({ sound }) => [sound.volume, sound.muted, sound.speech],
    ({ sound }) => {
      speaker.setVolume(sound.volume, sound.muted);
      if (sound.muted || !speaksOn(speaking, sound)) narrator.hush();
    },
  );
  port.subscribe(({ sound }, effects) => {
    for (const effect of effects) if (isSoundEffect(effect)) perform(effect, effect.machine, sound);
  });
}
