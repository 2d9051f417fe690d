import { PAGE_SIZE, type ListedFile, type QuestionFile } from '../../questions/question';
import { BLANK_TEMPLATE, formatCsv } from '../../questions/write';
import { actionButton, div, element, form } from '../tools/dom';
import { download, downloadDat } from '../tools/download';
import { icon } from '../tools/icons';
import { amount, ask, field, viewHeading, type PanelPage } from './parts';

const KINDS = 'Excel, CSV, Kahoot, Blooket, Gimkit, Quizlet, Anki, JSON or .DAT';
const EXAMPLE = 'What is the capital of Peru?\tLima\nWhich planet is red?\tMars';
const FOR_A_CLASS =
  'In the game’s Options menu (F10 or Ctrl+M), choose Quizmaster window: teams answer aloud, and only you see the answers.';

interface Intake {
  file(file: File): void;
  text(text: string): void;
}

function downloadCsv(name: string, text: string): void {
  download(name, new Blob([text], { type: 'text/csv' }));
}

function fileZone(intake: Intake): HTMLElement {
  const picker = element('input', { type: 'file', hidden: true });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) intake.file(file);
    // Otherwise the same file, once corrected, could not be picked again.
    picker.value = '';
  });
  return div(
    'zone',
    icon('questions'),
    element('p', { class: 'drop-hint' }, 'Drop a file anywhere'),
    actionButton(() => picker.click(), { class: 'primary' }, 'Choose a file'),
    element('small', {}, KINDS),
    picker,
  );
}

function pasteBox(intake: Intake): HTMLElement {
  const cells = element('textarea', {
    rows: '4',
    wrap: 'off',
    required: true,
    spellcheck: 'false',
    placeholder: EXAMPLE,
  });
  // Whole rows are read at once, which also spares the browser from laying thousands of them out.
  cells.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (cells.value !== '' || !/[\r\n]/.test(text.trim())) return;
    event.preventDefault();
    intake.text(text);
  });
  return form(
    'paste',
    () => intake.text(cells.value),
    field('Or paste cells from a spreadsheet', cells),
    element('button', {}, 'Read these'),
  );
}

interface FileActions {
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
  const details = element('small', {}, count === undefined ? 'Counting…' : size + note);
  return element(
    'li',
    { class: 'file' },
    element('p', {}, element('strong', {}, name), details),
    div(
      'actions',
      button('.DAT', `Export ${name} as .DAT`, () => downloadDat(file)),
      button('CSV', `Export ${name} as CSV`, () =>
        file.whenRead((questions) =>
          downloadCsv(name.replace(/DAT$/, 'csv'), formatCsv(questions)),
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

/** The first view: the ways to bring questions in, above `files`. */
export function startView(intake: Intake, files: HTMLElement): PanelPage {
  const heading = viewHeading('From a spreadsheet to Blockbusters');
  const template = actionButton(
    () => downloadCsv('questions.csv', BLANK_TEMPLATE),
    { class: 'link' },
    'Download a blank template',
  );
  const advice = `Put a question and its answer on each row; ${PAGE_SIZE} rows make a game. Nothing leaves this device. `;
  const scroll = div(
    'scroll',
    element('div', {}, heading, element('small', {}, advice, template)),
    div('intake', fileZone(intake), pasteBox(intake)),
    element('small', {}, element('strong', {}, 'In front of a class? '), FOR_A_CLASS),
    element('section', {}, element('h4', {}, 'Question files'), files),
  );
  return { heading, element: div('view', scroll) };
}
