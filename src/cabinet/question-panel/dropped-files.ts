import type { Port } from '../../runtime/snapshot';

function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') === true;
}

/** A file that is dropped anywhere goes to the questions panel, which knows a backup when it sees one. */
export function takeDroppedFiles(port: Port): void {
  addEventListener('dragover', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    if (event.dataTransfer)
      event.dataTransfer.dropEffect = port.snapshot().kiosk.phase === 'off' ? 'copy' : 'none';
  });
  addEventListener('drop', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    port.dispatch({ type: 'panel', panel: { kind: 'questions', files } });
  });
}
