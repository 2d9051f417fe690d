import type { QuizmasterView } from '../../programs/program';
import type { KeyPress } from '../../runtime/input/keyboard';
import { Channel, type Message } from './channel';

const CALL_MS = 700;

/** The quizmaster's side: it keeps to one game, which is its opener's whenever that has one. */
export class GameConnection {
  private readonly channel = new Channel((message, isDirect) => this.receive(message, isDirect));
  private game: { screen: string; isOpener: boolean } | null = null;

  constructor(private readonly show: (view: QuizmasterView | null) => void) {
    // A game that has been reloaded no longer knows this window, and must be called again.
    setInterval(() => {
      if (this.game?.isOpener && !this.channel.hasPartner) this.follow(null, null);
      if (this.game?.isOpener) this.send({ type: 'hello', screen: this.game.screen });
      else if (!this.game || this.channel.hasPartner) this.call();
    }, CALL_MS);
    addEventListener('pagehide', () =>
      this.channel.post({ type: 'goodbye', screen: this.game?.screen ?? null }),
    );
    addEventListener('pageshow', () => this.call());
    this.call();
  }

  press(id: string): void {
    if (this.game) this.send({ type: 'press', screen: this.game.screen, id });
  }

  key(press: KeyPress): void {
    if (this.game) this.send({ type: 'key', screen: this.game.screen, press });
  }

  private send(message: Message): void {
    this.channel.post(message, this.game?.isOpener ? 'direct' : 'broadcast');
  }

  private call(): void {
    this.channel.post({ type: 'hello', screen: this.game?.screen ?? null });
  }

  private receive(message: Message, isDirect: boolean): void {
    if (message.type !== 'view') return;
    const { game } = this;
    const { screen, view } = message;
    const isKnown = screen === game?.screen;
    // Its opener's messages come both ways, and the direct ones keep their order. But the last from
    // a closing page has no sender, and arrives only as a broadcast.
    if (isKnown ? view && game.isOpener && !isDirect : !view || (game && !isDirect)) return;
    if (game && (!isKnown || !view)) this.send({ type: 'goodbye', screen: game.screen });
    this.follow(view && { screen, isOpener: isDirect }, view);
    if (!isKnown) this.send({ type: 'hello', screen });
  }

  private follow(game: GameConnection['game'], view: QuizmasterView | null): void {
    this.game = game;
    this.show(view);
  }
}
