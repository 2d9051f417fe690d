import { EXIT } from '../../../ui/intents';
import type { Control } from '../../../ui/nodes';
import type { Menu } from '../../../ui/screen';
import type { Context } from '../../program';
import type { Intent, OpenDialog, Records, State } from '../state';

function opening(dialog: OpenDialog): Intent {
  return { type: 'dialog', dialog };
}

const FIND = opening({ kind: 'find', page: '', question: '', words: '' });

/** The manual's five options, on keys 1 to 5. */
export function optionsOf({ records, files }: Context<Records>): Control<Intent>[] {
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
  { id: 'new', label: 'New file', keys: ['n'], intent: { type: 'newFile' } },
  { id: 'import', label: 'Import, export', keys: ['i'], intent: { type: 'import' } },
];

export function entryControls({ screen }: State): Control<Intent>[] {
  const options: Control<Intent> = {
    id: 'options',
    label: 'Options',
    keys: ['Escape'],
    intent: { type: 'screen', screen: 'options' },
  };
  if (screen === 'write')
    return [
      { id: 'keep', label: 'Keep', keys: ['Enter'], intent: { type: 'keep', steps: 1 } },
      options,
    ];
  return [
    {
      id: 'keep',
      label: 'Next',
      keys: ['Enter', 'PageDown'],
      repeats: true,
      intent: { type: 'keep', steps: 1 },
    },
    {
      id: 'back',
      label: 'Back',
      keys: ['PageUp'],
      repeats: true,
      intent: { type: 'keep', steps: -1 },
    },
    { id: 'find', label: 'Find', intent: FIND },
    { id: 'remove', label: 'Remove', intent: { type: 'remove' } },
    options,
  ];
}

export function menusOf(context: Context<Records>): Menu<Intent>[] {
  const shortcuts = ['O', 'S', 'F', 'D'];
  const options = optionsOf(context).map(({ id, name = '', intent, disabled = false }, index) => {
    const shortcut = shortcuts[index];
    return { id, label: name, intent, disabled, ...(shortcut && { shortcut }) };
  });
  const extras = EXTRAS.map(({ id, label, intent }, index) => ({
    id,
    label,
    intent,
    startsGroup: index === 0,
  }));
  return [
    {
      title: 'File',
      commands: [
        ...options,
        ...extras,
        { id: 'exit', label: 'Exit', shortcut: 'E', intent: EXIT, startsGroup: true },
      ],
    },
  ];
}
