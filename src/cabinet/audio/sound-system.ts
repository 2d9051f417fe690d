import type { Machine } from '../../machines/machine';
import type { SoundEffect } from '../../programs/program';
import type { Settings } from '../../runtime/storage/settings';
import { Narrator } from './narrator';
import { Speaker } from './speaker';

export function speaksOn(machine: Machine, { speech }: Settings): boolean {
  return speech[machine.id] ?? machine.speaks;
}

/** Turns a program's effects into the present machine's sounds and speech. */
export class SoundSystem {
  private readonly speaker = new Speaker();
  private readonly narrator = new Narrator(this.speaker, (speech) => this.machine().voice(speech));

  constructor(
    private readonly machine: () => Machine,
    private readonly settings: () => Settings,
  ) {}

  perform(effect: SoundEffect): void {
    const machine = this.machine();
    const settings = this.settings();
    if (effect.type === 'hush') this.silence();
    if (effect.type === 'hush' || settings.muted) return;
    const speaks = speaksOn(machine, settings);
    if (effect.type === 'say') {
      if (speaks) this.narrator.say(effect.text);
      return;
    }
    this.speaker.play(`${machine.id}/${effect.cue}`, () => machine.soundFor(effect.cue));
    // A game that has begun to make sounds is about to speak.
    if (speaks) this.narrator.warmUp();
  }

  silence(): void {
    this.narrator.hush();
    this.speaker.stopAll();
  }

  applySettings(): void {
    const settings = this.settings();
    this.speaker.setVolume(settings.volume, settings.muted);
    if (settings.muted || !speaksOn(this.machine(), settings)) this.narrator.hush();
  }
}
