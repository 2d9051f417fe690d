import { counted } from '../../common/text';
import { FILE_PREFIX } from '../../runtime/storage/backend';
import { parseBackup, restoreBackup, writeBackup, type Backup } from '../../runtime/storage/backup';
import type { Store } from '../../runtime/storage/store';
import { isBackup } from '../tools/backup-file';
import { element } from '../tools/dom';
import { download } from '../tools/download';
import { today } from '../world';
import { button, note, row, statusLine } from './parts';

/** A backup may be longer than the longest string, so it is read line by line. */
async function linesOf(file: File): Promise<string[]> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  const lines = [''];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const [rest = '', ...more] = piece.value.split('\n');
    lines.push((lines.pop() ?? '') + rest, ...more);
  }
  return lines;
}

async function readBackup(file: File): Promise<ReturnType<typeof parseBackup>> {
  try {
    return parseBackup((await isBackup(file)) ? await linesOf(file) : []);
  } catch {
    return { problem: 'That file could not be read.' };
  }
}

/** Saving a backup, and restoring one after a look at it. `brought` was dropped on the page. */
export function backupControls(store: Store, restored: () => void, brought?: File): HTMLElement[] {
  const message = statusLine();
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
    say('Restoring…');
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
  const look = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    message.textContent = `Checking ${file.name}…`;
    const read = await readBackup(file);
    chooser.value = '';
    if ('problem' in read) refuse(read.problem);
    else offer(read.backup);
  };
  chooser.addEventListener('change', () => void look(chooser.files?.[0]));
  const saveBackup = async (): Promise<void> => {
    const name = `retro-cabinet-${today()}.json`;
    message.textContent = 'Gathering everything from the browser’s storage…';
    choices.replaceChildren();
    try {
      const lines = (await writeBackup(store, today())).flatMap((line) => [line, '\n']);
      download(name, new Blob(lines, { type: 'application/json' }));
      message.textContent = `Look for ${name} among your downloads.`;
    } catch {
      message.textContent =
        'The browser’s storage could not be read, so no backup was made. Reload and try again.';
    }
  };
  const save = button('Save a backup', () => void saveBackup());
  void look(brought);
  return [
    note(
      'One file holds the scores, games in progress, question files and settings, and restores them on any computer. A kiosk’s PIN is not in it.',
    ),
    row(save, choose, chooser),
    message,
    choices,
  ];
}
