import { counted } from '../../../common/text';
import {
  LARGEST_BACKUP_BYTES,
  parseBackup,
  restoreBackup,
  writeBackup,
  type Backup,
} from '../../../runtime/storage/backup';
import { FILE_PREFIX } from '../../../runtime/storage/library';
import type { Store } from '../../../runtime/storage/store';
import { today } from '../../browser-host';
import { element } from '../../dom';
import { download } from '../../download';
import { button, note, row } from './parts';

async function readBackup(file: File): Promise<ReturnType<typeof parseBackup>> {
  if (file.size > LARGEST_BACKUP_BYTES)
    return { problem: 'That file is too large to be a backup.' };
  return file.text().then(parseBackup, () => ({ problem: 'That file could not be read.' }));
}

/** Saving a backup, and restoring one after a look at it. */
export function backupControls(store: Store, restored: () => void): HTMLElement[] {
  const message = element('p', { class: 'message', role: 'status' });
  const choices = row();
  const chooser = element('input', {
    type: 'file',
    accept: '.json,application/json',
    hidden: true,
  });
  const choose = button('Restore a backup…', () => chooser.click());
  const say = (text: string, ...buttons: HTMLElement[]): void => {
    message.textContent = text;
    choices.replaceChildren(...buttons);
    (buttons.at(-1) ?? choose).focus();
  };
  const refuse = (problem: string): void => say(`${problem} Nothing was changed.`);
  const restore = async (backup: Backup): Promise<void> => {
    const problem = await restoreBackup(store, backup);
    if (problem === null) restored();
    else refuse(problem);
  };
  const offer = (backup: Backup): void => {
    const files = [...backup.documents.keys()].filter((key) => key.startsWith(FILE_PREFIX));
    say(
      `This backup was made on ${backup.made}, and has ${counted(files.length, 'question file')}. It replaces all the scores, games, question files and settings that are here now.`,
      button('Replace everything', () => void restore(backup), 'primary'),
      button('Cancel', () => say('Nothing was changed.')),
    );
  };
  chooser.addEventListener('change', () => {
    const file = chooser.files?.[0];
    if (!file) return;
    void readBackup(file).then((read) => {
      chooser.value = '';
      if ('problem' in read) refuse(read.problem);
      else offer(read.backup);
    });
  });
  const save = button('Save a backup', () => {
    const name = `retro-cabinet-${today()}.json`;
    download(name, new Blob([writeBackup(store, today())], { type: 'application/json' }));
    message.textContent = `Look for ${name} among your downloads.`;
    choices.replaceChildren();
  });
  return [
    note(
      'One file holds the scores, games in progress, question files and settings, and restores them on any computer. A kiosk’s PIN is not in it.',
    ),
    row(save, choose, chooser),
    message,
    choices,
  ];
}
