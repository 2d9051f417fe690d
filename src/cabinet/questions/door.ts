import type { ListedFile } from '../../questions/question';
import type { Store } from '../../runtime/storage/store';
import type { QuestionsPanel } from './panel';

/** What the panel needs of the cabinet. */
export interface PanelHost {
  store: Store;
  files(): readonly ListedFile[];
  play(name: string): void;
  showBackup(file: File): void;
  /** The panel has opened or closed. */
  toggled(): void;
}

interface DoorHost extends PanelHost {
  isLocked(): boolean;
  notify(message: string): void;
}

function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') === true;
}

/** The ways into the questions panel, which is fetched when it is first wanted. */
export class QuestionsDoor {
  private panel: QuestionsPanel | null = null;

  constructor(private readonly host: DoorHost) {
    addEventListener('dragover', (event) => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      if (event.dataTransfer) event.dataTransfer.dropEffect = host.isLocked() ? 'none' : 'copy';
    });
    addEventListener('drop', (event) => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      this.open([...(event.dataTransfer?.files ?? [])]);
    });
  }

  get isOpen(): boolean {
    return this.panel?.isOpen === true;
  }

  open(files: readonly File[] = []): void {
    if (this.host.isLocked()) return;
    import('./panel').then(
      ({ QuestionsPanel }) => {
        if (!this.host.isLocked()) (this.panel ??= new QuestionsPanel(this.host)).open(files);
      },
      () => this.host.notify('The questions panel could not be loaded. Reload and try again.'),
    );
  }

  /** The files may have changed, or been counted. */
  refresh(): void {
    if (this.isOpen) this.panel?.listFiles();
  }

  close(): void {
    this.panel?.close();
  }
}
