import type { QuizmasterView } from '../../programs/program';

export const QUIZMASTER_PARAMETER = 'quizmaster';
const NAME = 'retro-cabinet-quizmaster';

/** `screen` tells the windows that run games apart, so that a press reaches only one. */
export type Message =
  | { type: 'hello' }
  | { type: 'view'; screen: string; view: QuizmasterView | null }
  | { type: 'press'; screen: string; id: string };

/** Returns whether the browser allowed the window. */
export function openQuizmasterWindow(): boolean {
  return open(`?${QUIZMASTER_PARAMETER}=1`, NAME, 'popup,width=960,height=680') !== null;
}

export function openChannel(receive: (message: Message) => void): (message: Message) => void {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = ({ data }: MessageEvent<Message>) => receive(data);
  return (message) => channel.postMessage(message);
}
