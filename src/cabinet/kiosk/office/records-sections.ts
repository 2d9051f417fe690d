import { sum } from '../../../common/lists';
import { MACHINES } from '../../../machines';
import type { Program } from '../../../programs/program';
import { GAMES } from '../../../runtime/catalogue';
import { PLAYS_FORMAT, PLAYS_KEY, playsOf } from '../../../runtime/kiosk/plays';
import { changeRecords, readRecords } from '../../../runtime/storage/records';
import type { Store } from '../../../runtime/storage/store';
import { element } from '../../dom';
import { nameIn, scoreTable } from '../score-table';
import { note, row, section, warily } from './parts';

/** A part that is made again after its own button has acted, and then takes that button's focus. */
function renewable(make: (renew: () => void) => HTMLElement[]): HTMLElement {
  const holder = element('div', { tabindex: '-1' });
  const renew = (): void => {
    holder.replaceChildren(...make(renew));
    holder.focus({ preventScroll: true });
  };
  holder.append(...make(renew));
  return holder;
}

function scoresOf(game: Program, store: Store, changed: () => void): HTMLElement[] {
  const { scores } = game;
  if (!scores) return [];
  const list = renewable((renew) => {
    const table = scores.table(readRecords(store, game));
    if (table.rows.length === 0) return [note('No scores yet.')];
    return [
      scoreTable(table, (entry) =>
        warily('Remove', `Remove ${nameIn(entry)}, ${entry.figures.at(-1) ?? ''}`, () => {
          changeRecords(store, game, (records) => scores.without(records, entry.id));
          changed();
          renew();
        }),
      ),
    ];
  });
  return [element('h4', {}, game.name), list];
}

export function scoresSection(store: Store, changed: () => void): HTMLElement {
  return section('Scores', ...GAMES.flatMap((game) => scoresOf(game, store, changed)));
}

export function playsSection(store: Store): HTMLElement {
  const counts = renewable((renew) => {
    const rows = GAMES.map((game) => {
      const plays = MACHINES.map((machine) => playsOf(store, game, machine));
      return { id: game.id, name: game.name, figures: [...plays, sum(plays)].map(String) };
    });
    const reset = warily('Reset counts', 'Reset counts', () => {
      store.remove(PLAYS_KEY, PLAYS_FORMAT);
      renew();
    });
    return [
      scoreTable({ subject: 'Game', headings: [...MACHINES.map(({ name }) => name), 'All'], rows }),
      row(reset),
    ];
  });
  return section('Games begun by visitors', counts);
}
