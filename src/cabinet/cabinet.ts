import { itemAt } from '../common/lists';
import { MACHINES } from '../machines';
import type { Machine } from '../machines/machine';
import type { Effect, Program } from '../programs/program';
import type { Place } from '../runtime/address';
import { homeOf, PROGRAMS } from '../runtime/catalogue';
import type { Host } from '../runtime/host';
import {
  filesFor,
  isOffered,
  machineAfter,
  machineFor,
  offerOf,
  type Offer,
} from '../runtime/kiosk/offer';
import { optionsInForce, withVolumeLimit } from '../runtime/kiosk/options';
import { allFiles } from '../runtime/storage/library';
import { Runtime } from '../runtime/runtime';
import { changeSettings, readSettings, type Settings } from '../runtime/storage/settings';
import type { Store } from '../runtime/storage/store';
import { EXIT, SWITCH_OFF, type SystemIntent } from '../ui/intents';
import { AddressBar, isNewVisit } from './address-bar';
import { SoundSystem } from './audio/sound-system';
import { BROWSER_HOST, newSeed } from './browser-host';
import { element } from './dom';
import { addInputs } from './inputs/inputs';
import { watchKeyLabels } from './key-labels';
import { Kiosk } from './kiosk/kiosk';
import type { Controls, Widget } from './page/controls';
import type { Notices } from './page/notices';
import { room } from './page/room/room';
import { stage } from './page/stage';
import { MACHINE_KEY, strip } from './page/strip/strip';
import { QuestionsDoor } from './questions/door';
import { HostLink } from './quizmaster/host-link';
import { ScreenElement } from './screen/screen';
import { saveScreen, shareGame } from './sharing/sharing';

/** The page as a whole: it keeps the runtime, the controls and the address in step. */
export class Cabinet implements Controls {
  private readonly host: Host;
  private readonly runtime: Runtime;
  private readonly kiosk: Kiosk;
  private readonly addressBar = new AddressBar(
    () => this.followAddress(false),
    () => this.kiosk.isLocked,
  );
  private readonly screen: ScreenElement;
  private readonly sound: SoundSystem;
  private readonly questions: QuestionsDoor;
  private readonly hostLink: HostLink;
  private readonly widgets: Pick<Widget, 'update'>[];
  private readonly player: HTMLElement;
  /** Null until someone picks a machine: till then, each game goes to its home. */
  private chosenMachine: Machine | null = null;
  /** The names of all that was on offer when it was last looked at. */
  private listed = '';

  constructor(
    private readonly store: Store,
    private readonly notices: Notices,
  ) {
    const keyLabels = watchKeyLabels(() => this.reread());
    this.sound = new SoundSystem(
      () => this.kiosk.demonstrating ?? this.runtime.machine,
      () => withVolumeLimit(readSettings(store), optionsInForce(this.host)),
    );
    this.host = {
      ...BROWSER_HOST,
      keyLabel: (code) => keyLabels.get(code),
      isKiosk: () => this.isKiosk,
      perform: (effect) => this.perform(effect),
      store,
    };
    this.runtime = new Runtime(this.host, itemAt(MACHINES, 0));
    // Before every other listener, so that it can keep an input from them.
    this.kiosk = new Kiosk({
      host: this.host,
      runtime: this.runtime,
      notices,
      goTo: (place) => this.goTo(place, true),
      hidePointer: () => {
        this.runtime.pointer.leave();
        this.update();
      },
      changed: () => {
        this.reread();
        this.followPanel();
      },
    });
    this.questions = new QuestionsDoor({
      store,
      files: () => allFiles({ ...BROWSER_HOST, store }),
      play: (name) => this.playFile(name),
      toggled: () => this.followPanel(),
      isLocked: () => this.isKiosk,
      notify: (message) => notices.show(message),
    });
    this.screen = new ScreenElement(
      this.runtime,
      () => this.update(),
      () => readSettings(store),
    );
    const [front, row, machine] = [room(this), strip(this), stage(this.screen.element, this)];
    this.player = element('div', { class: 'player' }, machine.element, row.element);
    const changed = (): void => this.update();
    const inputs = addInputs({
      runtime: this.runtime,
      controls: this,
      player: this.player,
      offer: () => this.offer,
      changed,
    });
    this.hostLink = new HostLink(newSeed(), this.runtime, changed);
    this.widgets = [front, row, machine, { update: inputs }, this.hostLink];
    document.body.prepend(element('main', {}, front.element, this.player));
    // A control that was clicked must not keep Enter and Space from the game.
    row.element.addEventListener('click', ({ target, detail }) => {
      const isPlain = target instanceof Element && target.closest('button:not([popovertarget])');
      if (isPlain && detail > 0) this.screen.takeFocus();
    });
    this.listen();
  }

  get isKiosk(): boolean {
    return this.kiosk.isOn;
  }

  private get offer(): Offer {
    return offerOf(this.host);
  }

  async start(): Promise<void> {
    this.runtime.setVisible(!document.hidden);
    this.followAddress(isNewVisit());
    await this.screen.painter.start();
  }

  /** Another tab has stored something. */
  reread(): void {
    this.keepToOffer();
    this.sound.applySettings();
    this.runtime.invalidate();
    this.update();
  }

  chooseProgram(program: Program, machine?: Machine): void {
    if (!isOffered(program, this.offer)) return;
    if (machine) this.chosenMachine = machine === homeOf(program) ? null : machine;
    this.notices.clear();
    this.runtime.setMachine(machineFor(program, this.offer, this.chosenMachine));
    this.runtime.launch(program, { boot: !this.runtime.isOn });
    this.update();
    this.screen.takeFocus();
  }

  chooseMachine(machine: Machine): void {
    if (machine === this.runtime.machine || !isOffered(machine, this.offer)) return;
    this.chosenMachine = machine;
    this.sound.silence();
    this.runtime.setMachine(machine);
    this.update();
  }

  goHome(): void {
    this.runtime.send(SWITCH_OFF);
    this.update();
  }

  showHelp(): void {
    this.pressKey('F1');
  }

  showQuestions(): void {
    this.questions.open();
  }

  pressKey(key: string): void {
    this.runtime.caseKey(key);
    this.update();
  }

  changeSettings(changes: Partial<Settings>): void {
    changeSettings(this.store, changes);
    this.reread();
  }

  showKioskSetup(): void {
    this.kiosk.office.open('setup');
  }

  showBackup(): void {
    this.kiosk.office.open('backup');
  }

  leaveKiosk(): void {
    if (!this.kiosk.isLocked) this.kiosk.leave();
  }

  private perform(effect: Effect): void {
    switch (effect.type) {
      case 'questionsPanel':
        this.showQuestions();
        break;
      case 'hostWindow':
        if (!this.hostLink.openWindow())
          this.notices.tell(
            'The browser blocked the quizmaster’s window. Allow pop-ups for this page, and try again.',
          );
        break;
      case 'share':
        void shareGame(this.runtime, effect.link, effect.text, this.notices);
        break;
      case 'savePicture':
        saveScreen(this.runtime);
        break;
      case 'refuseName':
        this.notices.tell('Please choose another name.');
        break;
      case 'sound':
      case 'say':
      case 'hush':
        this.sound.perform(effect);
    }
  }

  private playFile(name: string): void {
    const program = PROGRAMS.find((each) => 'openFile' in each);
    const intent: SystemIntent = { type: 'system/openFile', name };
    if (program) this.runtime.setMachine(this.chosenMachine ?? homeOf(program));
    this.runtime.send(intent);
    this.followPanel();
  }

  private followPanel(): void {
    this.followVisibility();
    if (!this.questions.isOpen && !this.kiosk.office.isOpen) this.screen.takeFocus();
  }

  private listen(): void {
    const stillness = matchMedia('(prefers-reduced-motion: reduce)');
    this.runtime.reducedMotion = stillness.matches;
    stillness.addEventListener('change', () => {
      this.runtime.reducedMotion = stillness.matches;
      this.update();
    });
    addEventListener('pagehide', () => this.runtime.setVisible(false));
    addEventListener('pageshow', () => this.followVisibility());
    document.addEventListener('visibilitychange', () => this.followVisibility());
    document.addEventListener('fullscreenchange', () => this.update());
    document.addEventListener('keydown', (event) => {
      if (event.key !== MACHINE_KEY || !this.runtime.isOn) return;
      event.preventDefault();
      const next = machineAfter(this.runtime.machine, this.offer, event.shiftKey ? -1 : 1);
      if (!event.repeat) this.chooseMachine(next);
    });
  }

  private followVisibility(): void {
    const isCovered = document.hidden || this.questions.isOpen || this.kiosk.office.isOpen;
    this.runtime.setVisible(!isCovered);
    if (isCovered) this.sound.silence();
    this.update();
  }

  /** `isNewVisit` is false for a reload or a step through history, which resume even a finished game. */
  private followAddress(isNewVisit: boolean): void {
    const { address, problems } = this.addressBar.read();
    for (const problem of problems) this.notices.show(problem);
    this.kiosk.follow(address, isNewVisit);
    this.questions.close();
    this.keepToOffer();
    this.sound.applySettings();
    const refused = [address.program, address.machine].find(
      (each) => each && !isOffered(each, this.offer),
    );
    if (refused) this.notices.tell(`${refused.name} is not on offer in this kiosk.`);
    this.goTo(address, isNewVisit);
  }

  private goTo(place: Place, isNewVisit: boolean): void {
    const { runtime, offer } = this;
    const program = place.program && isOffered(place.program, offer) ? place.program : null;
    const machine = place.machine && isOffered(place.machine, offer) ? place.machine : null;
    this.chosenMachine = machine;
    runtime.setMachine(machine ?? (program ? machineFor(program, offer) : runtime.machine));
    if (!program) runtime.send(machine ? EXIT : SWITCH_OFF);
    else if (runtime.activity?.program !== program || !runtime.activity.isAt(place.link))
      runtime.open(program, place.link, isNewVisit);
    this.update();
    this.screen.takeFocus();
  }

  /** What is on offer changes with the kiosk, from its panel or from another tab. */
  private keepToOffer(): void {
    const { runtime, offer } = this;
    const listed = [...offer.programs, ...offer.machines, ...filesFor(this.host)]
      .map(({ name }) => name)
      .join();
    if (listed === this.listed) return;
    this.listed = listed;
    if (!this.isKiosk) return;
    this.questions.close();
    if (runtime.activity && !isOffered(runtime.activity.program, offer)) runtime.send(SWITCH_OFF);
    if (!isOffered(runtime.machine, offer)) runtime.setMachine(itemAt(offer.machines, 0));
    runtime.session.resetDesks();
    runtime.invalidate();
  }

  private update(): void {
    const { activity, machine, isOn, session, latches } = this.runtime;
    const state = {
      program: activity?.program ?? null,
      machine,
      settings: readSettings(this.store),
      kiosk: this.isKiosk,
      isLocked: this.kiosk.isLocked,
      offer: this.offer,
      isOn,
      isDriveBusy: session.stills.isDriveBusy,
      latched: latches.down,
    };
    this.player.hidden = !isOn;
    this.kiosk.update();
    for (const widget of this.widgets) widget.update(state);
    this.screen.update();
    this.writeAddress();
  }

  private writeAddress(): void {
    const { activity, machine, isOn } = this.runtime;
    const program = activity?.program ?? null;
    // A machine with no game is at its desktop; a game with no machine is at home.
    const isNamed =
      isOn && (!program || this.chosenMachine !== null || machine !== homeOf(program));
    this.addressBar.write(
      {
        program,
        machine: isNamed ? machine : null,
        link: activity?.link ?? null,
        kiosk: this.isKiosk,
        idle: this.kiosk.idleFromAddress,
      },
      program ? `${program.name} on the ${machine.name} - Retro Cabinet` : 'Retro Cabinet',
    );
  }
}
