import { actionButton, element } from '../dom';

const PASSING_MS = 4000;

function noticeOf(message: string, extras: readonly HTMLElement[]): HTMLElement {
  const dismiss = actionButton(() => notice.remove(), { 'aria-label': 'Dismiss' }, '×');
  const notice = element(
    'p',
    { class: 'notice' },
    element('span', {}, message),
    ...extras,
    dismiss,
  );
  return notice;
}

/** Short messages over the page. */
export class Notices {
  readonly element = element('div', { class: 'notices', role: 'alert' });
  private readonly shown = new Map<string, HTMLElement>();
  private reply: HTMLElement | undefined;

  /** A problem. It is shown once, and stays until it is dismissed. */
  show(message: string, ...extras: HTMLElement[]): void {
    if (this.shown.has(message)) return;
    const notice = noticeOf(message, extras);
    this.shown.set(message, notice);
    this.element.append(notice);
  }

  /** A problem that is over. */
  withdraw(message: string): void {
    this.shown.get(message)?.remove();
    this.shown.delete(message);
  }

  /** The reply to a command. It replaces the last, and goes by itself unless it has controls. */
  tell(message: string, ...extras: HTMLElement[]): void {
    const notice = noticeOf(message, extras);
    this.reply?.remove();
    this.element.append((this.reply = notice));
    if (extras.length === 0) setTimeout(() => notice.remove(), PASSING_MS);
  }

  /** A problem that offers a remedy is not over, and stays. */
  clear(): void {
    this.reply?.remove();
    for (const [message, notice] of this.shown)
      if (!notice.querySelector('.for-owners')) this.withdraw(message);
  }
}
