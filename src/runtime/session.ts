import type { Disk } from '../machines/desktop';
import { areaFor, type Latch, type Machine, type Still } from '../machines/machine';
import { HUSH, say, sound, type Arrival, type Link, type Program } from '../programs/program';
import { pageText } from '../ui/guide';
import {
  isSystemIntent,
  type HelpPlace,
  type Intent,
  type MenuPosition,
  type Overlay,
  type SystemIntent,
} from '../ui/intents';
import type { Screen } from '../ui/screen';
import { Activity } from './activity';
import { programNamed, titlesIfFetched } from './catalogue';
import { diskOf, diskProgram } from './disk';
import { helpDialog } from './help';
import type { Host } from './host';
import type { Focus } from './input/focus';
import { allowedBy, offerOf } from './kiosk/offer';
import { PlayCounter } from './kiosk/plays';
import { pausedScreen, programScreen } from './program-screen';
import { Stills, stillView } from './stills';
import { changeRecords, linkLastPlayed } from './storage/saves';
import type { Shown } from './view';

/** How long a machine with a mouse shows its busy pointer while a program loads. */
const LOADING_MS = 450;

/** What is running and what is open over it. None of it belongs to one machine but its desktop. */
export class Session {
  isOn = false;
  /** A close-up has no pointer to show that it is busy, and no windows to shut a game away in. */
  isCloseUp = false;
  activity: Activity | null = null;
  readonly stills: Stills;
  private readonly activities = new Map<Program, Activity>();
  private readonly desks = new Map<Machine, unknown>();
  private plays: PlayCounter;
  private overlay: Overlay | null = null;
  private help: HelpPlace | null = null;
  private menu: MenuPosition | null = null;
  private arrival: Arrival = 'desktop';

  constructor(
    private readonly host: Host,
    public machine: Machine,
    private readonly focus: Focus,
  ) {
    this.stills = new Stills(() => host.now());
    this.plays = new PlayCounter(host);
  }

  /** Whether the game can be seen and played, so that its clock should run. */
  get isPlaying(): boolean {
    return !this.isInterrupted && !this.stills.shown && !this.isShutAway;
  }

  get disk(): Disk {
    return diskOf(this.host, (program) => this.activities.get(program)?.suspendedAt ?? null);
  }

  open(program: Program, link: Link | null, replay: boolean): void {
    if (!this.programs.includes(program)) return;
    const live = this.activities.get(program);
    this.show(live?.isAt(link) ? live : new Activity(program, link, this.host, replay), null, []);
  }

  launch(program: Program | undefined, start: 'boot' | 'load' | null): void {
    if (!program || !this.programs.includes(program)) return;
    const live = this.activities.get(program);
    const activity = live ?? new Activity(program, linkLastPlayed(program, this.host), this.host);
    activity.catchUp();
    const overlay = activity.isEntered || activity.progress === 'underWay' ? null : 'title';
    const onDisk = diskProgram(program, this.host, live?.suspendedAt ?? null);
    const stills =
      start === 'boot' ? this.machine.boot(onDisk, this.disk) : start ? this.loading() : [];
    if (start === 'boot' && onDisk.scoreFile?.exists === false) this.wipeScores(program);
    this.show(activity, overlay, stills);
    this.arrival = start === 'boot' ? 'frontPage' : 'desktop';
  }

  setMachine(machine: Machine): void {
    this.machine = machine;
    // Each desktop has menus of its own, and this one has not seen the program start.
    if (this.activity) this.tellDesktop('launch', this.activity);
    else this.menu = null;
  }

  /** Switches off and lets go of every game, so that each is next read from the store. */
  reset(): void {
    this.obey({ type: 'system/switchOff' });
    this.activities.clear();
    this.resetDesks();
    this.plays = new PlayCounter(this.host);
  }

  /** A desktop's selection means nothing once its disk lists other things. */
  resetDesks(): void {
    this.desks.clear();
    if (this.activity) this.tellDesktop('launch', this.activity);
  }

  /** Brings the program's window to the front, and returns whether that changed anything. */
  raiseProgram(): boolean {
    const before = this.desk;
    if (this.activity) this.desk = this.machine.desktop.withProgram?.(before) ?? before;
    return this.desk !== before;
  }

  send(intent: Intent): void {
    if (!['system/menu', 'system/focus', 'system/page'].includes(intent.type)) this.menu = null;
    if (isSystemIntent(intent)) this.obey(intent);
    else if (intent.type.startsWith('desktop/')) this.workDesktop(intent);
    else if (this.activity) this.play(this.activity, intent);
  }

  arrange(latched: readonly Latch[]): Shown {
    const { activity, machine, menu, desk, disk } = this;
    const still = this.stills.shown;
    if (still) return stillView(still);
    const whole = this.withHelp(
      activity
        ? programScreen(activity, machine, this.overlay)
        : machine.desktop.screen(desk, disk),
    );
    // A game whose clock has stopped is not there to be studied.
    const isTimed = whole.changesAt !== undefined && activity?.progress === 'underWay';
    const screen =
      isTimed && this.isInterrupted
        ? pausedScreen(whole, areaFor(machine, activity.program))
        : whole;
    const stage = { program: activity?.program ?? null, screen, menu, desk, disk, latched };
    const posed: Shown['posed'] = (nodes, effects) =>
      machine.arrange({ ...stage, screen: { ...screen, nodes }, effects });
    return { screen, menu, scene: machine.arrange(stage), posed };
  }

  private get isInterrupted(): boolean {
    return Boolean(this.overlay ?? this.help ?? this.activity?.isPaused(this.menu !== null));
  }

  private get isShutAway(): boolean {
    return !this.isCloseUp && this.machine.desktop.hidesProgram?.(this.desk) === true;
  }

  private get programs(): readonly Program[] {
    return offerOf(this.host).programs;
  }

  private get desk(): unknown {
    return this.desks.get(this.machine) ?? this.machine.desktop.initial;
  }

  private set desk(desk: unknown) {
    this.desks.set(this.machine, desk);
  }

  private play(activity: Activity, intent: Intent): void {
    const before = activity.progress;
    activity.send(intent);
    this.plays.follow(activity.program, this.machine, before, activity.progress);
  }

  private withHelp(screen: Screen): Screen {
    if (!this.help) return screen;
    const dialog = helpDialog(this.host.guide?.(this.activity?.program.id ?? 'cabinet'), this.help);
    return { ...screen, dialog, status: `${dialog.title}. ${pageText(dialog.page)}` };
  }

  private loading(): Still[] {
    if (!this.machine.drawPointer || this.isCloseUp) return [];
    return [{ scene: this.arrange([]).scene, milliseconds: LOADING_MS, isDriveBusy: true }];
  }

  private show(activity: Activity | null, overlay: Overlay | null, stills: readonly Still[]): void {
    const left = this.activity;
    left?.setRunning(false);
    if (left) left.suspendedAt = this.host.timeOfDay();
    this.host.perform(HUSH);
    this.isOn = true;
    this.activity = activity;
    this.overlay = overlay;
    this.help = this.menu = null;
    this.focus.id = null;
    activity?.catchUp();
    if (activity) this.activities.set(activity.program, activity);
    this.tellDesktop(activity ? 'launch' : 'exit', activity ?? left);
    const tune = activity && overlay && titlesIfFetched()?.titleOf(activity.program).tune;
    if (tune && stills.length > 0) this.host.perform({ type: 'rehearse', tune });
    this.stills.play(stills, () => {
      if (tune) this.host.perform({ type: 'tune', tune });
      if (overlay !== 'title') activity?.enter('address');
    });
  }

  private tellDesktop(event: 'launch' | 'exit', activity: Activity | null): void {
    this.desk = this.machine.desktop.after(this.desk, event, activity?.program.id ?? '');
  }

  private workDesktop(intent: Intent): void {
    const { state, then, cue } = this.machine.desktop.update(this.desk, intent, this.disk);
    if (then) this.obey(then);
    // What the desktop asked for itself comes after what starting or leaving a program does to it.
    if (state) this.desk = state;
    if (cue) this.host.perform(sound(cue));
  }

  private wipeScores(program: Program | undefined): void {
    if (!program || !allowedBy(this.host).erasing) return;
    const wiped = (records: unknown): unknown => program.scores?.file?.wiped(records) ?? records;
    changeRecords(this.host.store, program, wiped);
  }

  private setOverlay(overlay: Overlay | null): void {
    const leavesTitle = this.overlay === 'title' && overlay === null;
    this.overlay = overlay;
    this.host.perform(
      overlay === 'about' && this.activity ? say(this.activity.program.cover.about) : HUSH,
    );
    if (!leavesTitle) return;
    this.activity?.enter(this.arrival);
    this.arrival = 'desktop';
  }

  private openFile(name: string): void {
    const program = this.programs.find((each) => 'openFile' in each);
    if (!program?.openFile) return;
    this.show(this.activities.get(program) ?? new Activity(program, null, this.host), null, []);
    this.activity?.send(program.openFile(name));
  }

  private obey(intent: SystemIntent): void {
    switch (intent.type) {
      case 'system/menu':
        this.menu = intent.position;
        // The menus are the program's, and must not act on it unseen.
        if (this.menu && this.isShutAway) this.raiseProgram();
        break;
      case 'system/page':
        break;
      case 'system/focus':
        this.focus.id = intent.id;
        break;
      case 'system/overlay':
        this.setOverlay(intent.overlay);
        break;
      case 'system/help':
        if (!this.help) this.host.perform(HUSH);
        this.help = intent.place;
        break;
      case 'system/answer':
        this.activity?.answer(intent.isYes);
        break;
      case 'system/launch':
        this.launch(programNamed(intent.program), 'load');
        break;
      case 'system/openFile':
        this.openFile(intent.name);
        break;
      case 'system/wipeScores':
        this.wipeScores(programNamed(intent.program));
        break;
      case 'system/copyLink': {
        const link = this.activity?.program.links?.toShare(this.activity.state);
        if (link) this.host.perform({ type: 'share', link });
        break;
      }
      case 'system/savePicture':
        this.host.perform({ type: 'savePicture' });
        break;
      case 'system/exit':
      case 'system/switchOff':
        this.show(null, null, []);
        this.isOn = intent.type === 'system/exit';
    }
  }
}
