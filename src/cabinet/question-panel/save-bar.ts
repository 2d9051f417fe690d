import {
  datName,
  freeName,
  LONGEST_FILE_NAME,
  type ListedFile,
  LONGEST_TITLE,
  type Question,
  type QuestionFile,
} from '../../questions/question';
import { element, form, setAttributes, setText } from '../tools/dom';
import { amount, ask, field } from './parts';

export interface SaveBar {
  element: HTMLElement;
  say(problem: string): void;
}

interface Saving {
  files(): readonly ListedFile[];
  isReady(): Promise<boolean>;
  save(name: string, title: string): void;
}

export interface Naming {
  title: string;
  /** The saved file that is open, as it was then. */
  opened?: Pick<QuestionFile, 'name' | 'questions'>;
}

async function mayReplace(old: ListedFile, { opened }: Naming): Promise<boolean> {
  const questions = await new Promise<readonly Question[]>((resolve) => old.whenRead(resolve));
  if (old.name === opened?.name && questions === opened.questions) return true;
  const loss = `Its ${amount(questions.length, 'question')} will be lost.`;
  return ask(`Replace ${old.name}?`, loss, 'Replace');
}

/** Names the file. `save` is only given a name that is free, or that the user agrees to reuse. */
export function saveBar(naming: Naming, saving: Saving): SaveBar {
  const note = element('p', { id: 'save-note', role: 'status' });
  const input = element('input', {
    type: 'text',
    maxlength: String(LONGEST_FILE_NAME),
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
    'aria-describedby': note.id,
  });
  const title = element('input', {
    type: 'text',
    maxlength: String(LONGEST_TITLE),
    autocomplete: 'off',
  });
  let isNamed = naming.opened !== undefined;
  const say = (problem: string): void => setText(note, problem);
  const refuse = (problem: string): void => {
    say(problem);
    setAttributes(input, { 'aria-invalid': 'true' });
    input.focus();
  };
  const submit = async (): Promise<void> => {
    if (!(await saving.isReady())) return;
    const name = datName(input.value);
    if (name === null) {
      refuse('Give it a name of up to eight letters or digits.');
      return;
    }
    input.value = name;
    const old = saving.files().find((file) => file.name === name);
    if (old?.supplied) refuse(`${name} comes with the cabinet. Choose another name.`);
    else if (!old || (await mayReplace(old, naming))) saving.save(name, title.value.trim());
  };
  const taken = saving.files().map(({ name }) => name);
  title.value = naming.title.slice(0, LONGEST_TITLE);
  input.value = naming.opened?.name ?? freeName(naming.title, taken);
  title.addEventListener('input', () => {
    if (!isNamed) input.value = freeName(title.value, taken);
  });
  input.addEventListener('input', () => {
    isNamed = true;
    say('');
    setAttributes(input, { 'aria-invalid': false });
  });
  input.addEventListener('change', () => (input.value = datName(input.value) ?? input.value));
  const save = element('button', { class: 'primary' }, 'Save and play');
  return {
    element: form(
      'bar',
      () => void submit(),
      note,
      field('Title', title),
      field('Save as', input),
      save,
    ),
    say,
  };
}
