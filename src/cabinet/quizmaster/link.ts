import type { QuizmasterView } from '../../programs/program';
import type { Runtime } from '../../runtime/runtime';
import { openChannel, type Message } from './channel';

/** The game's side of the quizmaster's window. All state stays here, so that window may come and go. */
export class QuizmasterLink {
  private readonly post = openChannel((message) => this.receive(message));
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
    if (text !== this.published) this.post({ type: 'view', screen: this.screen, view });
    this.published = text;
  }

  private receive(message: Message): void {
    if (message.type === 'hello') {
      this.published = 'null';
      this.update();
    } else if (message.type === 'press' && message.screen === this.screen) {
      const control = this.view()
        ?.groups.flatMap(({ controls }) => controls)
        .find(({ id }) => id === message.id);
      if (!control || control.disabled) return;
      this.runtime.send(control.intent);
      this.changed();
    }
  }
}
