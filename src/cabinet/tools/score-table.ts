import type { ScoreTable } from '../../programs/program';
import { element } from './dom';
import './score-table.css';

type Row = ScoreTable['rows'][number];

export function nameIn({ name }: Row): string {
  return name.trim() || 'Anonymous';
}

/** `action` adds a control to the end of each row. */
export function scoreTable(
  { headings, rows, subject = 'Name' }: ScoreTable & { subject?: string },
  action?: (row: Row) => HTMLElement,
): HTMLElement {
  const head = element(
    'tr',
    {},
    ...[subject, ...headings].map((heading) => element('th', { scope: 'col' }, heading)),
    ...(action ? [element('td')] : []),
  );
  const body = rows.map((row) =>
    element(
      'tr',
      {},
      element('th', { scope: 'row' }, nameIn(row)),
      ...row.figures.map((figure) => element('td', {}, figure)),
      ...(action ? [element('td', {}, action(row))] : []),
    ),
  );
  return element(
    'table',
    { class: 'score-table' },
    element('thead', {}, head),
    element('tbody', {}, ...body),
  );
}
