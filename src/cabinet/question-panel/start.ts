import { PAGE_SIZE } from '../../questions/question';
import { BLANK_TEMPLATE } from '../../questions/write';
import { actionButton, element } from '../tools/dom';
import { download } from '../tools/download';
import { icon } from '../tools/icons';
import { field, form, viewHeading, type PanelPage } from './parts';

const KINDS = 'Excel, CSV, Kahoot, Blooket, Gimkit, Quizlet, Anki, JSON or .DAT';
const EXAMPLE = 'What is the capital of Peru?\tLima\nWhich planet is red?\tMars';
const FOR_A_CLASS =
  'In the game’s Options menu (F10 or Ctrl+M), choose Quizmaster window: teams answer aloud, and only you see the answers.';

interface Intake {
  file(file: File): void;
  text(text: string): void;
}

function fileZone(intake: Intake): HTMLElement {
  const picker = element('input', { type: 'file', hidden: true });
  picker.addEventListener('change', () => {
    const file = picker.files?.[0];
    if (file) intake.file(file);
    // Otherwise the same file, once corrected, could not be picked again.
    picker.value = '';
  });
  return element(
    'div',
    { class: 'zone' },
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

/** The first view: the ways to bring questions in, above `files`. */
export function startView(intake: Intake, files: HTMLElement): PanelPage {
  const heading = viewHeading('From a spreadsheet to Blockbusters');
  const template = actionButton(
    () => download('questions.csv', new Blob([BLANK_TEMPLATE], { type: 'text/csv' })),
    { class: 'link' },
    'Download a blank template',
  );
  const advice = `Put a question and its answer on each row; ${PAGE_SIZE} rows make a game. Nothing leaves this device. `;
  return {
    heading,
    element: element(
      'div',
      { class: 'view' },
      element(
        'div',
        { class: 'scroll' },
        element('div', {}, heading, element('small', {}, advice, template)),
        element('div', { class: 'intake' }, fileZone(intake), pasteBox(intake)),
        element('small', {}, element('strong', {}, 'In front of a class? '), FOR_A_CLASS),
        element('section', {}, element('h4', {}, 'Question files'), files),
      ),
    ),
  };
}
