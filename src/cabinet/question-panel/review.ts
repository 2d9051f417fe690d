import type { Columns, Mends, Reading } from '../../questions/import/model';
import {
  initialOf,
  PAGE_SIZE,
  QUESTION_COLUMNS,
  QUESTION_ROWS,
  type ListedFile,
  type Question,
  type QuestionFile,
} from '../../questions/question';
import { actionButton, checkbox, div, element, setText } from '../tools/dom';
import { LeftOut, swapped } from './left-out';
import { PagedList } from './paged-list';
import { amount, ask, field, viewHeading, type PanelPage } from './parts';
import type { BackgroundReader, Choices, ReadOutcome } from './reader';
import { saveBar, type SaveBar } from './save-bar';
import fontSource from '../../../roms-fonts/st.txt?raw';
import { wrap } from '../../common/wrap';
import { drawText, parseFont } from '../../display/font';
import { Framebuffer } from '../../display/framebuffer';

const FONT = parseFont(fontSource);
const WHITE = 0xffffffff;

function screenPicture(text: string): HTMLCanvasElement {
  const [width, height] = [QUESTION_COLUMNS * FONT.width, QUESTION_ROWS * FONT.height];
  const picture = new Framebuffer(width, height);
  wrap(text, QUESTION_COLUMNS, QUESTION_ROWS).forEach((line, row) =>
    drawText(picture, FONT, { x: 0, y: row * FONT.height }, line, 1),
  );
  const { buffer } = Uint32Array.from(picture.pixels, (isInk) => (isInk ? WHITE : 0));
  const canvas = element('canvas', {
    width: String(width),
    height: String(height),
    role: 'img',
    'aria-label': text,
  });
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(buffer), width), 0, 0);
  return canvas;
}

/** A question as the ST will show it, with its cell and its answer. */
function questionCard(question: Question & { row: number }): HTMLElement {
  const { text, answer, alternatives, row } = question;
  const initial = initialOf(question);
  const others = alternatives.length > 0 ? ` · also ${alternatives.join(', ')}` : '';
  return element(
    'li',
    { class: 'card' },
    screenPicture(text),
    element('span', { class: 'hexagon', role: 'img', 'aria-label': `Cell ${initial}` }, initial),
    element('p', {}, element('strong', {}, answer), element('small', {}, `Row ${row}${others}`)),
  );
}

class ColumnPicker {
  readonly element = element('div', { class: 'columns', role: 'group', 'aria-label': 'Columns' });
  inUse: Columns = { question: 0, answer: 1 };
  private readonly question = element('select');
  private readonly answer = element('select');
  private readonly doubt = element('p', { class: 'doubt' });

  constructor(choose: (columns: Columns) => void) {
    const { question, answer } = this;
    const swap = (): void => choose({ question: this.inUse.answer, answer: this.inUse.question });
    this.element.addEventListener('change', () => {
      if (question.value === answer.value) swap();
      else choose({ question: Number(question.value), answer: Number(answer.value) });
    });
    this.element.append(
      this.doubt,
      field('Questions are in', question),
      actionButton(swap, { 'aria-label': 'Swap questions and answers' }, 'Swap'),
      field('Answers are in', answer),
    );
  }

  show({ columns, columnNames, doubt }: Reading): void {
    this.inUse = columns;
    this.doubt.hidden = doubt === null;
    this.element.classList.toggle('box', doubt !== null);
    setText(this.doubt, doubt ?? '');
    for (const role of ['question', 'answer'] as const) {
      this[role].replaceChildren(
        ...columnNames.map((name, index) => new Option(name, String(index))),
      );
      this[role].value = String(columns[role]);
    }
  }
}

interface Shortfall {
  element: HTMLElement;
  show(count: number): void;
  /** The file to fill up from, if that is both needed and wanted. */
  filler(): ListedFile | undefined;
  focus(): void;
}

function shortfall(supplied: readonly ListedFile[], changed: () => void): Shortfall {
  const missing = element('strong');
  const { row: wish, input: wanted } = checkbox('Fill up from', changed);
  const source = element(
    'select',
    { 'aria-label': 'File to fill up from' },
    ...supplied.map(({ name }) => new Option(name)),
  );
  const box = div(
    'box',
    element('p', {}, missing, ` A board needs ${PAGE_SIZE}.`),
    div('row', wish, source),
  );
  source.addEventListener('change', () => {
    wanted.checked = true;
    changed();
  });
  return {
    element: box,
    show(count) {
      box.hidden = count >= PAGE_SIZE || count === 0;
      setText(missing, `${amount(PAGE_SIZE - count, 'question')} missing.`);
    },
    filler: () => (wanted.checked && !box.hidden ? supplied[source.selectedIndex] : undefined),
    focus: () => wanted.focus(),
  };
}

const CARDS_AT_A_TIME = 10;

interface ReviewHost {
  files(): readonly ListedFile[];
  /** Shows progress, and then gives the result or shows the failure. */
  wait<T>(text: string, work: Promise<T>): Promise<T | undefined>;
  announce(text: string): void;
  save(file: QuestionFile): void;
}

interface Source {
  label: string;
  /** What the saved file is named after. */
  stem: string;
  reader: BackgroundReader;
}

/** What was read from one file, to be checked, mended and saved. */
export class Review implements PanelPage {
  readonly element: HTMLElement;
  readonly heading = viewHeading();
  private readonly columns = new ColumnPicker((columns) => void this.pickColumns(columns));
  private readonly leftOut = new LeftOut((row, mend) => void this.mend(row, mend));
  private readonly cards = new PagedList('Questions', CARDS_AT_A_TIME, questionCard);
  private readonly preview = element(
    'section',
    { class: 'preview' },
    element('h4', {}, 'As the Atari ST will show them'),
    this.cards.element,
  );
  private readonly shortfall: Shortfall;
  private readonly bar: SaveBar;
  private choices: Choices = {};
  private count = 0;

  constructor(
    private readonly source: Source,
    { description, reading }: ReadOutcome,
    private readonly host: ReviewHost,
  ) {
    const supplied = host.files().filter((file) => file.supplied);
    this.shortfall = shortfall(supplied, () => this.bar.say(''));
    this.bar = saveBar(source.stem, {
      files: () => host.files(),
      isReady: () => this.isReady(),
      save: (name) => void this.save(name),
    });
    this.element = div(
      'view',
      div(
        'scroll',
        element('div', {}, this.heading, element('small', {}, `${source.label} · ${description}`)),
        this.columns.element,
        this.shortfall.element,
        this.leftOut.element,
        this.preview,
      ),
      this.bar.element,
    );
    this.show(reading);
    this.leftOut.element.open = this.count < PAGE_SIZE;
  }

  hasEdits(): boolean {
    return this.leftOut.hasEdits() || this.choices.mends !== undefined;
  }

  private show(reading: Reading): void {
    this.count = reading.questions.length;
    setText(this.heading, `${amount(this.count, 'question')} ready`);
    this.columns.show(reading);
    this.shortfall.show(this.count);
    this.leftOut.show(reading.skipped);
    this.cards.show(reading.questions);
    this.preview.hidden = this.count === 0;
    this.bar.say('');
  }

  private async reread(changes: Choices): Promise<Reading | undefined> {
    this.choices = { ...this.choices, ...changes };
    const outcome = await this.host.wait('Checking…', this.source.reader.interpret(this.choices));
    if (outcome) this.show(outcome.reading);
    return outcome?.reading;
  }

  private async pickColumns(columns: Columns): Promise<void> {
    const { inUse } = this.columns;
    const isSwap = columns.question === inUse.answer && columns.answer === inUse.question;
    if (isSwap) this.leftOut.swap();
    const { mends } = this.choices;
    const reading = await this.reread({
      columns,
      ...(isSwap && mends && { mends: swapped(mends) }),
    });
    if (reading)
      this.host.announce(
        `${amount(this.count, 'question')} ready, ${amount(reading.skipped.length, 'row')} left out.`,
      );
  }

  private async mend(row: number, mend: Mends[number]): Promise<void> {
    const reading = await this.reread({ mends: { ...this.choices.mends, [row]: mend } });
    if (!reading) return;
    const still = reading.skipped.find((skipped) => skipped.row === row);
    this.bar.say(
      still ? `Row ${row} is still left out: ${still.reason}.` : `Row ${row} is mended.`,
    );
    if (!this.leftOut.focusFrom(row)) this.heading.focus();
  }

  /** What has been typed into left-out rows counts, though Mend was not pressed. */
  private async isReady(): Promise<boolean> {
    const { typed } = this.leftOut;
    if (!this.leftOut.hasEdits()) return this.insistOnEnough();
    const reading = await this.reread({ mends: { ...this.choices.mends, ...typed } });
    if (!reading || !this.insistOnEnough()) return false;
    const still = reading.skipped.find(({ row }) => row in typed);
    if (!still) return true;
    const detail = `You changed it, but it is still left out: ${still.reason}.`;
    return ask(`Save without row ${still.row}?`, detail, 'Save without it');
  }

  private insistOnEnough(): boolean {
    if (this.count >= PAGE_SIZE || this.shortfall.filler()) return true;
    if (this.count === 0)
      this.bar.say('There is nothing to save. Try other columns, or mend rows.');
    else {
      this.bar.say(`Fill up from a supplied file, or add ${PAGE_SIZE - this.count} more.`);
      this.shortfall.focus();
    }
    return false;
  }

  private async save(name: string): Promise<void> {
    const dealing = this.source.reader.deal(this.shortfall.filler()?.read() ?? null);
    const questions = await this.host.wait('Dealing the pages…', dealing);
    if (questions) this.host.save({ name, questions });
  }
}
