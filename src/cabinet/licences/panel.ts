import { LICENCES_FILE, SOURCE_FILE } from '../../common/shipped-files';
import { actionButton, element } from '../dom';
import { download } from '../download';
import { Modal } from '../page/modal';
import { licencesText, sourceArchive } from './files';
import './panel.css';

function missing(name: string): string {
  return `Could not fetch ${name}. Try again when the cabinet's server can be reached.`;
}

/** Addresses in the notices stay as text, so nothing here leads away from the cabinet. */
export function licencesPanel(): Modal {
  const text = element('div', {
    class: 'text',
    role: 'region',
    'aria-label': 'Notices',
    tabindex: '0',
  });
  const problem = element('p', { role: 'alert' });
  const showText = (): void => {
    licencesText().then(
      (notices) => (text.textContent = notices),
      () => (text.textContent = missing(LICENCES_FILE)),
    );
  };
  const saveSource = (): void => {
    problem.textContent = '';
    sourceArchive().then(
      (archive) => download(SOURCE_FILE, archive),
      () => (problem.textContent = missing(SOURCE_FILE)),
    );
  };
  const actions = element(
    'div',
    { class: 'row' },
    actionButton(saveSource, {}, 'Save the source'),
    problem,
  );
  const modal: Modal = new Modal('licences', [text, actions], () => {
    if (modal.isOpen) showText();
  });
  modal.title.textContent = 'Licences';
  return modal;
}
