import type { Port } from '../../runtime/snapshot';
import { Channel, openQuizmasterWindow, type Message } from './channel';

const BLOCKED =
  'The browser blocked the quizmaster’s window. Allow pop-ups for this page, and try again.';

/** The game's side of the quizmaster's window. All state stays here, so that window may come and go. */
export function addQuizmasterLink(port: Port, screen: string): void {
  const channel = new Channel(receive);
  /** Only a window that has asked is told the answers directly. */
  let way: 'broadcast' | 'both' = 'broadcast';
  let published = 'null';
  /** A page that is closing still draws once more, which would bring its view back. */
  let isGone = false;

  function publish(): void {
    const view = isGone ? null : port.snapshot().quizmasterView();
    const text = JSON.stringify(view);
    if (text !== published) channel.post({ type: 'view', screen, view }, way);
    published = text;
  }

  function receive(message: Message, isDirect: boolean): void {
    const snapshot = port.snapshot();
    const isForUs = message.screen === screen;
    const view = isForUs ? snapshot.quizmasterView() : null;
    if (message.type === 'hello' || (message.type === 'goodbye' && isForUs)) {
      const had = snapshot.facts.hasQuizmasterWindow;
      const hasQuizmasterWindow = message.type === 'hello' && (isForUs || (had && !isDirect));
      if (isDirect) way = 'both';
      if (!isForUs) published = 'null';
      if (hasQuizmasterWindow === had) publish();
      else port.dispatch({ type: 'page', facts: { hasQuizmasterWindow } });
    } else if (message.type === 'key' && view) port.dispatch({ type: 'key', press: message.press });
    else if (message.type === 'press') {
      const control = view?.groups
        .flatMap(({ controls }) => controls)
        .find(({ id }) => id === message.id);
      if (control && !control.disabled)
        port.dispatch({ type: 'control', control, by: `quizmaster ${control.id}` });
    }
  }

  for (const type of ['pagehide', 'pageshow'])
    addEventListener(type, () => {
      isGone = type === 'pagehide';
      publish();
    });
  port.subscribe((_, effects) => {
    if (effects.some(({ type }) => type === 'quizmasterWindow') && !openQuizmasterWindow())
      port.dispatch({ type: 'notice', notice: { text: BLOCKED, isReply: true } });
    publish();
  });
}
