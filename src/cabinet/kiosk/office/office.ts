import { counted } from '../../../common/text';
import { LOCK_KEY, readLock } from '../../../runtime/kiosk/lock';
import type { Store } from '../../../runtime/storage/store';
import { element } from '../../dom';
import type { OfficeHost } from '../office-door';
import { backupControls } from './backup-section';
import { keypad } from './keypad';
import { optionsForm } from './options-form';
import { button, note, row, section } from './parts';
import { canHash, PIN_PATTERN, PinCheck, setPin } from './pin';
import { playsSection, scoresSection } from './records-sections';
import { Sheet } from './sheet';

export type Errand = 'setup' | 'unlock' | 'backup';

const WAY_IN =
  'To reach the operator’s panel, hold the top left corner of the screen for three seconds, or press Shift+F9 or Ctrl+Shift+9.';

/** The pages for whoever looks after the cabinet, and the ways between them. */
export class Office {
  private readonly sheet: Sheet;
  private readonly store: Store;
  private readonly check: PinCheck;

  constructor(
    private readonly cabinet: OfficeHost,
    startedAt: number,
  ) {
    this.store = cabinet.host.store;
    this.sheet = new Sheet(() => cabinet.changed());
    this.check = new PinCheck(this.store, () => performance.now() - startedAt);
  }

  get isOpen(): boolean {
    return this.sheet.isOpen;
  }

  open(errand: Errand, backup?: File): void {
    if (errand === 'setup') this.showSetup();
    else if (errand === 'unlock') this.askForPin();
    else this.sheet.show('Backup', ...this.backup(backup));
  }

  close(): void {
    this.sheet.close();
  }

  private backup(brought?: File): HTMLElement[] {
    return backupControls(
      this.store,
      () => {
        this.cabinet.restored();
        this.close();
        this.cabinet.changed();
        this.cabinet.notices.tell('The backup has been restored.');
      },
      brought,
    );
  }

  private sections(): HTMLElement {
    const changed = (): void => this.cabinet.changed();
    return element(
      'div',
      { class: 'sections' },
      ...optionsForm(this.cabinet.host, changed),
      scoresSection(this.store, changed),
      playsSection(this.store),
      section('Backup', ...this.backup()),
    );
  }

  private startButton(label: string, kind?: 'primary'): HTMLElement {
    return button(label, () => this.cabinet.enterKiosk(), kind);
  }

  private showSetup(): void {
    this.sheet.show('Set up a kiosk', ...this.waysToStart(), this.sections());
  }

  private waysToStart(): HTMLElement[] {
    const lead = (text: string): HTMLElement => element('p', {}, text);
    if (readLock(this.store)) {
      const remove = (): void => {
        this.store.remove(LOCK_KEY);
        this.showSetup();
      };
      return [
        lead(`A PIN is set, and only it leaves the kiosk. ${WAY_IN}`),
        row(
          this.startButton('Start the kiosk', 'primary'),
          button('Change the PIN', () => this.choosePin()),
          button('Remove the PIN', remove),
        ),
      ];
    }
    const purpose =
      'A kiosk fills the screen, clears each visitor’s game, and plays by itself when it is left alone.';
    if (!canHash())
      return [
        lead(
          `${purpose} A PIN cannot be kept safely at this address: for that, open the cabinet from localhost or over https.`,
        ),
        row(this.startButton('Start without a PIN', 'primary')),
      ];
    return [
      lead(
        `${purpose} With a PIN, only you can leave it or change it. Without one, anyone can leave it.`,
      ),
      row(
        button('Set a PIN', () => this.choosePin(), 'primary'),
        this.startButton('Start without a PIN'),
      ),
    ];
  }

  private choosePin(complaint = ''): void {
    const pad = keypad('New PIN, of 4 to 8 digits', (digits) => {
      if (PIN_PATTERN.test(digits)) this.confirmPin(digits);
      else pad.say('A PIN has 4 to 8 digits.');
    });
    this.sheet.show('Set a PIN', pad.element);
    pad.say(complaint);
  }

  private confirmPin(chosen: string): void {
    const pad = keypad('The same PIN again', async (digits) => {
      if (digits === chosen) this.showRecoveryCode(await setPin(this.store, chosen));
      else this.choosePin('The two were not the same. Start again.');
    });
    this.sheet.show('Set a PIN', pad.element);
  }

  private showRecoveryCode(code: string): void {
    if (!this.cabinet.allows('setup')) return;
    this.sheet.show(
      'The PIN is set',
      element(
        'p',
        {},
        'Write down this recovery code. It works in place of a forgotten PIN, and is not shown again.',
      ),
      element('p', { class: 'code' }, code.replace(/\d{4}(?!$)/g, '$& ')),
      note(WAY_IN),
      row(
        this.startButton('Start the kiosk', 'primary'),
        button('Back to the options', () => this.showSetup()),
      ),
    );
  }

  private askForPin(): void {
    // A timer's changes are not read out, as the message's would be every second.
    const wait = element('span', { role: 'timer', 'aria-live': 'off' });
    let nextSecond: ReturnType<typeof setTimeout> | undefined;
    const countDown = (): void => {
      const { waitMs } = this.check;
      wait.textContent = `Wait ${counted(Math.ceil(waitMs / 1000), 'second')} before the next try.`;
      if (waitMs === 0) pad.say('You can try again now.');
      else if (this.sheet.shows(pad.element))
        nextSecond = setTimeout(countDown, Math.ceil(waitMs % 1000) || 1000);
    };
    const sayWithWait = (message: string): void => {
      clearTimeout(nextSecond);
      if (this.check.waitMs === 0) pad.say(message);
      else {
        pad.say(message, wait);
        countDown();
      }
    };
    const pad = keypad('PIN or recovery code', async (digits) => {
      if (this.check.waitMs > 0) sayWithWait('');
      else if (!(await this.check.accepts(digits))) sayWithWait('That is not the PIN. ');
      else if (this.sheet.shows(pad.element)) this.showPanel();
    });
    this.sheet.show('Staff only', pad.element);
    sayWithWait('');
  }

  private showPanel(): void {
    this.sheet.show(
      'Operator’s panel',
      row(
        button('Back to the kiosk', () => this.close(), 'primary'),
        button('Leave the kiosk', () => this.cabinet.leaveKiosk()),
      ),
      note(
        'Changes take effect at once. To change the PIN or add question files, leave the kiosk.',
      ),
      this.sections(),
    );
  }
}
