import {
  datName,
  freeName,
  LONGEST_FILE_NAME,
  type ListedFile,
  type Question,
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
  save(name: string): void;
}

async function mayReplace(old: ListedFile): Promise<boolean> {
  const { length } = await new Promise<readonly Question[]>((resolve) => old.whenRead(resolve));
  return ask(`Replace ${old.name}?`, `Its ${amount(length, 'question')} will be lost.`, 'Replace');
}

/** Names the file. `save` is only given a name that is free, or that the user agrees to reuse. */
export function saveBar(source: string, saving: Saving): SaveBar {
  const note = element('p', { id: 'save-note', role: 'status' });
  const input = element('input', {
    type: 'text',
    maxlength: String(LONGEST_FILE_NAME),
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
    'aria-describedby': note.id,
  });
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
    else if (!old || (await mayReplace(old))) saving.save(name);
  };
  const taken = saving.files().map(({ name }) => name);
  input.value = freeName(source, taken);
  input.addEventListener('input', () => {
    say('');
    setAttributes(input, { 'aria-invalid': false });
  });
  input.addEventListener('change', () => (input.value = datName(input.value) ?? input.value));
  const save = element('button', { class: 'primary' }, 'Save and play');
  return { element: form('bar', () => void submit(), note, field('Save as', input), save), say };
}
