import type { View } from '../../runtime/view';
import { element } from '../tools/dom';
import { liveParts, type Part } from '../../ui/scene';

/** More changes than this are a new board, which the status tells of. */
const MOST_CHANGES = 3;

function buttonsOf({ scene }: View): Part[] {
  return liveParts(scene).filter(({ role }) => role === 'button');
}

function dialogText({ screen: { dialog } }: View): string {
  if (!dialog || dialog.kind === 'guide') return '';
  return `${dialog.title}. ${'text' in dialog ? dialog.text : ''}`.trim();
}

export function isStatusNews(before: View | null, { screen }: View): boolean {
  if (screen.status !== before?.screen.status) return true;
  return Boolean(screen.occasion) && screen.occasion !== before.screen.occasion;
}

/** What the status leaves out: a dialog opening, a cell filled, a cursor moved. Never a clock. */
export function detailOf(before: View | null, view: View): string {
  const dialog = dialogText(view);
  if (!before || dialog !== dialogText(before)) return dialog;
  const earlier = new Map(buttonsOf(before).map((part) => [part.id, part]));
  const changed = buttonsOf(view).filter(({ id, name, selected, disabled }) => {
    const was = earlier.get(id);
    if (!was || disabled || id === view.focused?.id) return false;
    const isPiece = selected !== undefined;
    return isPiece && (was.name !== name || (selected && !was.selected));
  });
  return changed.length > MOST_CHANGES ? '' : changed.map(({ name }) => name).join('. ');
}

/** The live region that tells a screen reader what has just happened. */
export class Announcer {
  private readonly status = element('div');
  private readonly detail = element('div');
  readonly element = element(
    'div',
    { class: 'unseen', 'aria-live': 'polite' },
    this.status,
    this.detail,
  );
  private before: View | null = null;

  update(view: View): void {
    const detail = detailOf(this.before, view);
    const isNews = isStatusNews(this.before, view);
    const isOtherDialog = this.before?.screen.dialog?.title !== view.screen.dialog?.title;
    if (isNews) say(this.status, view.screen.status);
    if (isNews || isOtherDialog || detail) say(this.detail, detail);
    this.before = view;
  }
}

/** Screen readers pass over text that has not changed, so a repeat differs by a space. */
function say(region: HTMLElement, text: string): void {
  region.textContent = text && region.textContent === text ? `${text}\u00a0` : text;
}
