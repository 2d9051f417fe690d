import { PAGE_SIZE, type ListedFile, type QuestionFile } from '../../questions/question';
import { formatCsv } from '../../questions/write';
import { actionButton, element } from '../tools/dom';
import { download, downloadDat } from '../tools/download';
import { ask } from './ask';
import { amount } from './parts';

export interface FileActions {
  play(name: string): void;
  showAnswers(file: QuestionFile): void;
  remove(name: string): void;
}

function fileRow(file: ListedFile, actions: FileActions): HTMLElement {
  const { name, supplied } = file;
  const count = file.count();
  const size = count === undefined ? 'questions' : amount(count, 'question');
  const missing = PAGE_SIZE - (count ?? PAGE_SIZE);
  const button = (text: string, label: string, action: () => void): HTMLButtonElement =>
    actionButton(action, { 'aria-label': label, title: label }, text);
  const remove = async (): Promise<void> => {
    if (await ask(`Delete ${name}?`, `Its ${size} will be lost.`, 'Delete')) actions.remove(name);
  };
  const play = button('Play', `Play ${name}`, () => actions.play(name));
  play.className = 'play';
  play.disabled = missing > 0;
  const note = supplied ? ' · supplied' : missing > 0 ? ` · ${missing} more needed to play` : '';
  return element(
    'li',
    { class: 'file' },
    element(
      'p',
      {},
      element('strong', {}, name),
      element('small', {}, count === undefined ? 'Counting…' : size + note),
    ),
    element(
      'div',
      { class: 'actions' },
      button('.DAT', `Export ${name} as .DAT`, () => downloadDat(file)),
      button('CSV', `Export ${name} as CSV`, () =>
        file.whenRead((questions) =>
          download(
            name.replace(/DAT$/, 'csv'),
            new Blob([formatCsv(questions)], { type: 'text/csv' }),
          ),
        ),
      ),
      button('Answer sheet', `Answer sheet for ${name}`, () =>
        file.whenRead((questions) => actions.showAnswers({ name, questions })),
      ),
      ...(supplied ? [] : [button('Delete', `Delete ${name}`, () => void remove())]),
    ),
    play,
  );
}

/** The user's own files come first. */
export function fileRows(files: readonly ListedFile[], actions: FileActions): HTMLElement[] {
  return files
    .toSorted((one, other) => Number(one.supplied === true) - Number(other.supplied === true))
    .map((file) => fileRow(file, actions));
}
