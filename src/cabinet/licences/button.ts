import { actionButton } from '../dom';
import type { Modal } from '../page/modal';

/** For the front page's footer. The panel and its text are loaded when it is pressed. */
export function licencesButton(): HTMLButtonElement {
  let panel: Modal | undefined;
  const show = (): void => {
    import('./panel').then(
      ({ licencesPanel }) => (panel ??= licencesPanel()).open(),
      () => (button.textContent = 'Reload for licences'),
    );
  };
  const button = actionButton(show, {}, 'Licences');
  return button;
}
