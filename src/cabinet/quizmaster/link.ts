import type { QuizmasterView } from '../../programs/program';
import type { Runtime } from '../../runtime/runtime';
import { Channel, type Message } from './channel';

/** The game's side of the quizmaster's window. All state stays here, so that window may come and go. */
export class QuizmasterLink {
  /** A quizmaster's window is showing this game. */
  hasWindow = false;
  private readonly channel = new Channel((message, isDirect) => this.receive(message, isDirect));
  /** Only a window that has asked is told the answers directly. */
  private way: 'broadcast' | 'both' = 'broadcast';
  private published = 'null';
  /** A page that is closing still draws once more, which would bring its view back. */
  private isGone = false;

  constructor(
    private readonly screen: string,
    private readonly runtime: Runtime,
    private readonly changed: () => void,
  ) {
    addEventListener('pagehide', () => this.setGone(true));
    addEventListener('pageshow', () => this.setGone(false));
  }

  update(): void {
    this.publish(this.isGone ? null : this.view());
  }

  private setGone(isGone: boolean): void {
    this.isGone = isGone;
    this.update();
  }

  private view(): QuizmasterView | null {
    const { activity } = this.runtime;
    const context = activity?.context();
    return activity && context && !context.isKiosk
      ? (activity.program.quizmasterView?.(activity.state, context) ?? null)
      : null;
  }

  private publish(view: QuizmasterView | null): void {
    const text = JSON.stringify(view);
    if (text !== this.published)
      this.channel.post({ type: 'view', screen: this.screen, view }, this.way);
    this.published = text;
  }

  private receive(message: Message, isDirect: boolean): void {
    const { runtime } = this;
    const isForUs = message.screen === this.screen;
    if (message.type === 'hello' || (message.type === 'goodbye' && isForUs)) {
      const hasWindow = message.type === 'hello' && (isForUs || (this.hasWindow && !isDirect));
      if (isDirect) this.way = 'both';
      if (!isForUs) this.published = 'null';
      if (hasWindow === this.hasWindow) {
        this.update();
        return;
      }
      this.hasWindow = hasWindow;
      runtime.invalidate();
    } else if (!isForUs || !this.view()) return;
    else if (message.type === 'key') runtime.key(message.press);
    else if (message.type === 'press') {
      const control = this.view()
        ?.groups.flatMap(({ controls }) => controls)
        .find(({ id }) => id === message.id);
      if (control && !control.disabled) runtime.pressControl(control, `quizmaster ${control.id}`);
    }
    this.changed();
  }
}
