import { LICENCES_FILE, SOURCE_FILE } from '../../common/shipped-files';
import type { Port } from '../../runtime/snapshot';
import { actionButton, div, element } from '../tools/dom';
import { download } from '../tools/download';
import { leavePanel, Modal } from '../tools/modal';
import { watchPanel } from '../tools/watch';
import './panel.css';

function embedded(name: string): string | undefined {
  const holder = document.getElementById(name);
  return holder instanceof HTMLTemplateElement ? holder.content.textContent : undefined;
}

async function fetched(name: string): Promise<Response> {
  const response = await fetch(name);
  // Some servers, the development server among them, answer for a missing file with the page.
  const isPage = response.headers.get('content-type')?.startsWith('text/html');
  if (!response.ok || isPage) throw new Error(`${name} is missing.`);
  return response;
}

async function licencesText(): Promise<string> {
  return embedded(LICENCES_FILE) ?? (await fetched(LICENCES_FILE)).text();
}

async function sourceArchive(): Promise<Blob> {
  const base64 = embedded(SOURCE_FILE);
  if (base64 === undefined) return (await fetched(SOURCE_FILE)).blob();
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return new Blob([bytes], { type: 'application/zip' });
}

function missing(name: string): string {
  return `Could not fetch ${name}. Try again when the cabinet's server can be reached.`;
}

/** Addresses in the notices stay as text, so nothing here leads away from the cabinet. */
export function addLicencesPanel(port: Port): void {
  const text = element('div', {
    class: 'text',
    role: 'region',
    'aria-label': 'Notices',
    tabindex: '0',
  });
  const problem = element('p', { role: 'alert' });
  const show = (): void => {
    modal.open();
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
  const actions = div('row', actionButton(saveSource, {}, 'Save the source'), problem);
  const modal = new Modal('licences', [text, actions], () =>
    leavePanel(port, ({ kind }) => kind === 'licences'),
  );
  modal.title.textContent = 'Licences';
  watchPanel(port, (panel) => {
    if (panel?.kind === 'licences') show();
    else modal.close();
  });
}
