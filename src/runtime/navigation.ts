import { itemAt } from '../common/lists';
import type { Machine } from '../machines/machine';
import type { Program } from '../programs/program';
import { EXIT, SWITCH_OFF, type SystemIntent } from '../ui/intents';
import type { Place } from './address';
import { homeOf, PROGRAMS } from './catalogue';
import type { Host } from './host';
import { filesFor, isOffered, machineFor, offerOf, type Offer } from './kiosk/offer';
import type { Runtime } from './runtime';

/** Takes the runtime to a game and a machine, as far as they are on offer. */
export class Navigation {
  /** Null until someone picks a machine: till then, each game goes to its home. */
  private chosenMachine: Machine | null = null;
  /** The names of all that was on offer when it was last looked at. */
  private listed = '';

  constructor(
    private readonly host: Host,
    private readonly runtime: Runtime,
  ) {}

  get offer(): Offer {
    return offerOf(this.host);
  }

  /** The place that leads back here. */
  get place(): Place {
    const { activity, machine, isOn } = this.runtime;
    const program = activity?.program ?? null;
    // A machine with no game is at its desktop; a game with no machine is at home.
    const isNamed =
      isOn && (!program || this.chosenMachine !== null || machine !== homeOf(program));
    return { program, machine: isNamed ? machine : null, link: activity?.link ?? null };
  }

  chooseProgram(program: Program, machine?: Machine): void {
    const { runtime, offer } = this;
    if (!isOffered(program, offer)) return;
    if (machine) this.chosenMachine = machine === homeOf(program) ? null : machine;
    runtime.setMachine(machineFor(program, offer, this.chosenMachine));
    runtime.launch(program, { boot: !runtime.isOn });
  }

  chooseMachine(machine: Machine): void {
    if (machine === this.runtime.machine || !isOffered(machine, this.offer)) return;
    this.chosenMachine = machine;
    this.runtime.setMachine(machine);
  }

  playFile(name: string): void {
    const program = PROGRAMS.find((each) => 'openFile' in each);
    const intent: SystemIntent = { type: 'system/openFile', name };
    if (program) this.runtime.setMachine(this.chosenMachine ?? homeOf(program));
    this.runtime.send(intent);
  }

  /** `isNewVisit` is false for a reload or a step through history, which resume even a finished game. */
  goTo(place: Place, isNewVisit: boolean): void {
    const { runtime, offer } = this;
    const program = place.program && isOffered(place.program, offer) ? place.program : null;
    const machine = place.machine && isOffered(place.machine, offer) ? place.machine : null;
    this.chosenMachine = machine;
    runtime.setMachine(machine ?? (program ? machineFor(program, offer) : runtime.machine));
    if (!program) runtime.send(machine ? EXIT : SWITCH_OFF);
    else if (runtime.activity?.program !== program || !runtime.activity.isAt(place.link))
      runtime.open(program, place.link, isNewVisit);
  }

  /** Leaves whatever a kiosk has just withheld, from its panel or from another tab. */
  keepToOffer(): void {
    const { runtime, offer, host } = this;
    const listed = [...offer.programs, ...offer.machines, ...filesFor(host)]
      .map(({ name }) => name)
      .join();
    if (listed === this.listed) return;
    this.listed = listed;
    if (!host.isKiosk?.()) return;
    if (runtime.activity && !isOffered(runtime.activity.program, offer)) runtime.send(SWITCH_OFF);
    if (!isOffered(runtime.machine, offer)) runtime.setMachine(itemAt(offer.machines, 0));
    runtime.session.resetDesks();
    runtime.invalidate();
  }
}
