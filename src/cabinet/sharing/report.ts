import type { ListedFile } from '../../questions/question';
import { formatDat } from '../../questions/write';
import { actionButton, element } from '../dom';
import { download } from '../download';
import type { Notices } from '../page/notices';

function fileOffer(file: ListedFile): HTMLElement {
  const { name } = file;
  return actionButton(
    () =>
      file.whenRead((questions) =>
        download(name, new Blob([formatDat(questions)], { type: 'text/plain' })),
      ),
    {},
    `Download ${name}`,
  );
}

/** Says how a copy went. A board from the user's own file is no use to a friend without the file. */
export function reportCopy(
  text: string,
  isCopied: boolean,
  ownFile: ListedFile | undefined,
  notices: Notices,
): void {
  const extras = ownFile ? [fileOffer(ownFile)] : [];
  const advice = ownFile ? ` Your friend needs ${ownFile.name} too.` : '';
  if (isCopied) {
    notices.tell(`Copied.${advice}`, ...extras);
    return;
  }
  const box = element('textarea', { readonly: true, 'aria-label': 'Text to copy' }, text);
  notices.tell(`This browser would not copy it, so here it is.${advice}`, box, ...extras);
  box.select();
}
