import { wrapAround } from '../../../common/lists';

function tell(control: HTMLElement): void {
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** A script cannot open a list, so a press takes its next option. */
export function pressControl(control: HTMLElement): void {
  if (!(control instanceof HTMLSelectElement)) {
    control.click();
    return;
  }
  const options = [...control.options].filter(({ disabled }) => !disabled);
  const index = options.findIndex(({ selected }) => selected);
  control.value = options[wrapAround(index + 1, options.length)]?.value ?? control.value;
  tell(control);
}

/** Returns whether the control was a slider. */
export function slide(control: HTMLElement | undefined, steps: number): boolean {
  if (!(control instanceof HTMLInputElement) || control.type !== 'range') return false;
  control.stepUp(steps);
  tell(control);
  return true;
}

/** As Escape would, which a dialog may refuse. */
export function closePanel(panel: HTMLDialogElement): void {
  if (panel.dispatchEvent(new Event('cancel', { cancelable: true }))) panel.close();
}
