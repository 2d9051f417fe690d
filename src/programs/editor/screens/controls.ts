import type { Control } from '../../../ui/nodes';
import type { Menu } from '../../../ui/screen';
import { control, EXIT_COMMAND } from '../../controls';
import type { Context, Intent, OpenDialog, State } from '../state';

function opening(dialog: OpenDialog): Intent {
  return { type: 'dialog', dialog };
}

const FIND = opening({ kind: 'find', page: '', question: '', words: '' });

/** The manual's five options, on keys 1 to 5. */
export function optionsOf({ records, files }: Context): Control<Intent>[] {
  const own = files.find(({ supplied }) => !supplied);
  const isEmpty = records.questions.length === 0;
  const options: [string, Intent, boolean][] = [
    ['Load file', opening({ kind: 'load', name: (own ?? files[0])?.name ?? '' }), false],
    ['Save file', opening({ kind: 'save', name: records.name }), isEmpty],
    ['Change file', FIND, isEmpty],
    ['Write file', { type: 'screen', screen: 'write' }, false],
    ['Delete file', opening({ kind: 'delete', name: own?.name ?? '' }), !own],
  ];
  return options.map(([name, intent, disabled], index) => ({
    id: `option-${index + 1}`,
    name,
    label: name.toUpperCase(),
    keys: [String(index + 1)],
    intent,
    disabled,
  }));
}

export const EXTRAS: readonly Control<Intent>[] = [
  control('new', 'New file', ['n'], { type: 'newFile' }),
  control('import', 'Import, export', ['i'], { type: 'import' }),
];

export function entryControls({ screen }: State): Control<Intent>[] {
  const options = control<Intent>('options', 'Options', ['Escape'], {
    type: 'screen',
    screen: 'options',
  });
  const keep = (steps: number): Intent => ({ type: 'keep', steps });
  if (screen === 'write') return [control('keep', 'Keep', ['Enter'], keep(1)), options];
  return [
    { ...control('keep', 'Next', ['Enter', 'PageDown'], keep(1)), repeats: true },
    { ...control('back', 'Back', ['PageUp'], keep(-1)), repeats: true },
    { id: 'find', label: 'Find', intent: FIND },
    { id: 'remove', label: 'Remove', intent: { type: 'remove' } },
    options,
  ];
}

export function menusOf(context: Context): Menu<Intent>[] {
  const shortcuts = ['O', 'S', 'F', 'D'];
  const options = optionsOf(context).map(({ id, name = '', intent, disabled }, index) => ({
    id,
    label: name,
    intent,
    disabled,
    shortcut: shortcuts[index],
  }));
  const extras = EXTRAS.map(({ id, label, intent }, index) => ({
    id,
    label,
    intent,
    startsGroup: index === 0,
  }));
  return [{ title: 'File', commands: [...options, ...extras, EXIT_COMMAND] }];
}
