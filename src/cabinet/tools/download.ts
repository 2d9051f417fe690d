import type { ListedFile } from '../../questions/question';
import { formatDat } from '../../questions/write';
import { element } from './dom';

/** Safari reads the blob some time after the click. */
const KEEP_MS = 60_000;

export function download(name: string, blob: Blob): void {
  const url = URL.createObjectURL(blob);
  element('a', { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), KEEP_MS);
}

export function downloadDat(file: ListedFile): void {
  file.whenRead((questions) =>
    download(file.name, new Blob([formatDat(questions)], { type: 'application/octet-stream' })),
  );
}
