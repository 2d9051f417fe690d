import { wrapAround } from '../../../common/lists';
import type { Dialog, FormDialog, GuideDialog, ListDialog } from '../../../ui/dialogs';
import { pageText } from '../../../ui/guide';
import { itemOf, type Item, type TouchLayout } from './plan';

function choicesOf({ rows }: FormDialog): Item[] {
  return rows.flatMap((row) => {
    if (!('choice' in row)) return [];
    const { options, chosen } = row.choice;
    const intent = row.choice.choose(wrapAround(chosen + 1, options.length));
    return [{ id: row.id, text: `${row.label}: ${options[chosen] ?? ''}`, intent, repeats: true }];
  });
}

function rowsOf({ columns, rows }: ListDialog): Item[] {
  return rows.map(({ cells, intent, highlighted }, index) => ({
    id: `row-${index}`,
    text: columns
      .flatMap(({ heading }, column) => {
        const cell = cells[column]?.trim();
        return cell ? [`${heading} ${cell}`.trim()] : [];
      })
      .join(' · '),
    intent,
    selected: highlighted,
  }));
}

function pageOf(dialog: GuideDialog): Item[] {
  const { spans } = dialog.page;
  const links = spans.flatMap(({ text, link }, index) =>
    link ? [{ id: `link-${index}`, text: text.trim(), intent: dialog.follow(link) }] : [],
  );
  // The links that end a page say nothing that their buttons do not.
  const end = spans.findLastIndex(({ text, link }) => !link && text.trim() !== '') + 1;
  const text = pageText({ ...dialog.page, spans: spans.slice(0, end) }).trim();
  // Spaces line up a table only in a machine's own type.
  return [{ id: 'page', text: text.replace(/ {2,}/g, '\t') }, ...links];
}

function contentOf(dialog: Dialog): Partial<TouchLayout> {
  switch (dialog.kind) {
    case 'alert':
      return { list: [{ id: 'text', text: dialog.text }] };
    case 'form': {
      const choices = choicesOf(dialog);
      return { list: choices, settings: choices, ...(dialog.text && { text: dialog.text }) };
    }
    case 'list':
      return { list: rowsOf(dialog), ...(dialog.note && { text: dialog.note }) };
    case 'guide':
      return { list: pageOf(dialog) };
    case 'file':
      return {
        prefersList: dialog.files.length > 0,
        list: dialog.files.map((name) => ({
          id: `file-${name}`,
          text: name,
          intent: dialog.input.edit(name),
          selected: name === dialog.input.value.toUpperCase(),
        })),
      };
  }
}

/** From the dialog's own data, so that nothing is cut to fit a machine. */
export function dialogPlan(dialog: Dialog): TouchLayout {
  const content = contentOf(dialog);
  const dismiss = 'dismiss' in dialog ? dialog.dismiss : undefined;
  const close = dismiss ? [{ id: 'dismiss', text: 'Close', intent: dismiss }] : [];
  return {
    caption: content.text ? dialog.title : '',
    text: dialog.title,
    actions: [...dialog.buttons.map(itemOf), ...close],
    ...content,
  };
}
