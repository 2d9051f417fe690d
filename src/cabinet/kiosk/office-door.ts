import type { Host } from '../../runtime/host';
import type { Notices } from '../page/notices';
import { keyPressOf } from '../screen/keys';
import type { Errand, Office } from './office/office';

const CORNER_PX = 72;
const HOLD_MS = 3000;

/** What the operator's panels need of the cabinet. */
export interface OfficeHost {
  host: Host;
  notices: Notices;
  /** Whether this may be opened just now. */
  allows(errand: Errand): boolean;
  enterKiosk(): void;
  leaveKiosk(): void;
  /** The stored games have been replaced. */
  restored(): void;
  /** A panel has opened or closed, or stored something. */
  changed(): void;
}

/** The ways into the operator's panels, which are fetched when they are first wanted. */
export class OfficeDoor {
  private office: Office | null = null;
  private readonly startedAt = performance.now();
  private holding: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: OfficeHost) {}

  get isOpen(): boolean {
    return this.office?.isOpen === true;
  }

  open(errand: Errand, backup?: File): void {
    if (!this.host.allows(errand)) return;
    import('./office/office').then(
      ({ Office }) => {
        if (this.host.allows(errand) && !this.isOpen)
          (this.office ??= new Office(this.host, this.startedAt)).open(errand, backup);
      },
      () => this.host.notices.show('That panel could not be loaded. Reload and try again.'),
    );
  }

  close(): void {
    this.office?.close();
  }

  /** Shift+F9 or its stand-in, or a long press in the top left corner, asks for the PIN. */
  observe(event: Event): void {
    if (event instanceof KeyboardEvent && event.type === 'keydown') {
      if (event.shiftKey && keyPressOf(event).key === 'F9') this.open('unlock');
    } else if (event instanceof PointerEvent && event.type !== 'click') {
      const isInCorner = event.clientX < CORNER_PX && event.clientY < CORNER_PX;
      if (isInCorner && event.type === 'pointermove') return;
      clearTimeout(this.holding);
      if (isInCorner && event.type === 'pointerdown')
        this.holding = setTimeout(() => this.open('unlock'), HOLD_MS);
    }
  }
}
