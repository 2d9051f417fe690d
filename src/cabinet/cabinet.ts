import { itemAt } from '../common/lists';
import { MACHINES } from '../machines';
import { isSoundEffect, type Effect } from '../programs/program';
import type { Place } from '../runtime/address';
import type { Host } from '../runtime/host';
import { isOffered } from '../runtime/kiosk/offer';
import { optionsInForce, withVolumeLimit } from '../runtime/kiosk/options';
import { Navigation } from '../runtime/navigation';
import { Runtime } from '../runtime/runtime';
import { allFiles } from '../runtime/storage/library';
import { changeSettings, readSettings } from '../runtime/storage/settings';
import type { Store } from '../runtime/storage/store';
import { SWITCH_OFF } from '../ui/intents';
import { AddressBar, isNewVisit } from './address-bar';
import { SoundSystem } from './audio/sound-system';
import { BROWSER_HOST, newSeed } from './browser-host';
import { afterNextFrame } from './dom';
import { addInputs, type Inputs } from './inputs/inputs';
import { watchKeyLabels } from './inputs/key-labels';
import { Kiosk } from './kiosk/kiosk';
import { performOnPage } from './page-effects';
import type { Controls } from './page/controls';
import { isFullscreen } from './page/fullscreen';
import type { Notices } from './page/notices';
import { Page } from './page/page';
import { QuestionsDoor } from './questions/door';
import { QuizmasterLink } from './quizmaster/link';
import { ScreenElement } from './screen/screen';

/** Joins the browser's parts to the runtime, and keeps them in step with it. */
export class Cabinet {
  readonly controls: Controls = {
    chooseProgram: (program, machine) => {
      this.notices.clear();
      this.navigation.chooseProgram(program, machine);
      this.arrive();
    },
    chooseMachine: (machine) => {
      if (machine !== this.runtime.machine) this.sound.silence();
      this.navigation.chooseMachine(machine);
      this.update();
    },
    goHome: () => {
      this.runtime.send(SWITCH_OFF);
      this.update();
    },
    pressKey: (key) => {
      this.runtime.caseKey(key);
      this.update();
    },
    changeSettings: (changes) => {
      changeSettings(this.store, changes);
      this.reread();
    },
    showQuestions: () => this.questions.open(),
    showKioskSetup: () => this.kiosk.office.open('setup'),
    showBackup: (brought) => this.kiosk.office.open('backup', brought),
    leaveKiosk: () => {
      if (!this.kiosk.isLocked) this.kiosk.leave();
    },
  };

  private readonly addressBar = new AddressBar(
    () => this.followAddress(false),
    () => this.kiosk.isLocked,
  );
  private readonly runtime: Runtime;
  private readonly navigation: Navigation;
  private readonly sound: SoundSystem;
  private readonly kiosk: Kiosk;
  private readonly questions: QuestionsDoor;
  private readonly screen: ScreenElement;
  private readonly page: Page;
  private readonly quizmaster: QuizmasterLink;
  private readonly inputs: Inputs;
  /** The glass can show a picture. Until then no clock runs. */
  private isLit = false;
  private guides: ReadonlyMap<string, string> | undefined;

  constructor(
    private readonly store: Store,
    private readonly notices: Notices,
  ) {
    const changed = (): void => this.update();
    const isKiosk = (): boolean => this.kiosk.isOn;
    const keyLabels = watchKeyLabels(() => this.reread());
    const host: Host = {
      ...BROWSER_HOST,
      keyLabel: (code) => keyLabels.get(code),
      guide: (name) => this.guides?.get(name),
      isKiosk,
      hasKeys: () => this.inputs.hasKeys(),
      hasQuizmasterWindow: () => this.quizmaster.hasWindow,
      perform: (effect) => this.perform(effect),
      store,
    };
    const runtime = (this.runtime = new Runtime(host, itemAt(MACHINES, 0)));
    this.navigation = new Navigation(host, runtime);
    this.sound = new SoundSystem(
      () => this.kiosk.demonstrating ?? runtime.machine,
      () => withVolumeLimit(readSettings(store), optionsInForce(host)),
    );
    // Before every other listener, so that it can keep an input from them.
    this.kiosk = new Kiosk({
      host,
      runtime,
      notices,
      goTo: (place) => this.goTo(place, true),
      hidePointer: () => {
        runtime.pointer.leave();
        this.update();
      },
      changed: () => {
        this.reread();
        this.followPanel();
      },
    });
    this.questions = new QuestionsDoor({
      store,
      files: () => allFiles(host),
      play: (name) => {
        this.navigation.playFile(name);
        this.followPanel();
      },
      toggled: () => this.followPanel(),
      showBackup: (file) => this.controls.showBackup(file),
      isLocked: isKiosk,
      notify: (message) => notices.show(message),
    });
    this.screen = new ScreenElement(runtime, changed, () => readSettings(store));
    this.page = new Page(this.screen, this.controls);
    this.inputs = addInputs({
      runtime,
      controls: this.controls,
      player: this.page.player,
      offer: () => this.navigation.offer,
      isKiosk,
      changed,
    });
    this.quizmaster = new QuizmasterLink(newSeed(), runtime, changed);
    this.listen();
  }

  async start(): Promise<void> {
    this.runtime.setVisible(false);
    this.followAddress(isNewVisit());
    await this.screen.painter.start();
    this.isLit = true;
    this.followVisibility();
    afterNextFrame(() => void this.fetchGuides());
  }

  /** Something stored has changed, here or in another tab. */
  reread(): void {
    this.followStore();
    this.runtime.invalidate();
    this.questions.refresh();
    this.update();
  }

  private get isPanelOpen(): boolean {
    return this.questions.isOpen || this.kiosk.office.isOpen;
  }

  /** If they do not come, the help says so itself. */
  private async fetchGuides(): Promise<void> {
    this.guides = (await import('../runtime/guides').catch(() => undefined))?.GUIDES;
    this.reread();
  }

  private perform(effect: Effect): void {
    const { runtime, notices, questions } = this;
    if (isSoundEffect(effect)) this.sound.perform(effect);
    else performOnPage(effect, { runtime, notices, showQuestions: () => questions.open() });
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
  }

  private followStore(): void {
    if (this.kiosk.isOn) this.questions.close();
    this.navigation.keepToOffer();
    this.sound.applySettings();
  }

  private followPanel(): void {
    this.followVisibility();
    if (!this.isPanelOpen) this.screen.takeFocus();
  }

  private followVisibility(): void {
    const isCovered = document.hidden || this.isPanelOpen;
    this.runtime.setVisible(this.isLit && !isCovered);
    if (isCovered) this.sound.silence();
    this.update();
  }

  private followAddress(isNewVisit: boolean): void {
    const { address, problems } = this.addressBar.read(this.navigation.place);
    for (const problem of problems) this.notices.show(problem);
    this.kiosk.follow(address, isNewVisit);
    this.questions.close();
    this.followStore();
    const refused = [address.program, address.machine].find(
      (each) => each && !isOffered(each, this.navigation.offer),
    );
    if (refused) this.notices.tell(`${refused.name} is not on offer in this kiosk.`);
    this.goTo(address, isNewVisit);
  }

  private goTo(place: Place, isNewVisit: boolean): void {
    this.navigation.goTo(place, isNewVisit);
    this.arrive();
  }

  private arrive(): void {
    this.update();
    this.screen.takeFocus();
  }

  private update(): void {
    const { runtime, kiosk } = this;
    kiosk.update();
    const { place, offer } = this.navigation;
    const { program } = place;
    this.page.update({
      program,
      machine: runtime.machine,
      settings: readSettings(this.store),
      kiosk: kiosk.isOn,
      isLocked: kiosk.isLocked,
      offer,
      isOn: runtime.isOn,
      isFullscreen: isFullscreen(),
      isDriveBusy: runtime.session.stills.isDriveBusy,
      latched: runtime.latches.down,
    });
    this.inputs.update();
    this.quizmaster.update();
    this.screen.update();
    this.addressBar.write(
      { ...place, kiosk: kiosk.isOn, idle: kiosk.idleFromAddress },
      program ? `${program.name} on the ${runtime.machine.name} - Retro Cabinet` : 'Retro Cabinet',
    );
  }
}
