import { itemAt } from '../../common/lists';
import type { Machine } from '../../machines/machine';
import type { Program, ScoreTable } from '../../programs/program';
import type { Offer } from '../catalogue';
import { readRecords } from '../storage/records';
import type { Store } from '../storage/store';
import { allowsName } from './name-filter';
import { machineFor } from './offer';
import { readOptions } from './options';

const ROWS_SHOWN = 8;

/** One item of the attract loop. */
export type Turn =
  | { kind: 'demo'; game: Program; machine: Machine }
  | { kind: 'scores'; game: Program; table: ScoreTable }
  | { kind: 'placard'; machine: Machine };

/** A name may be older than the filter, or than one of its words. */
function scoresTurn(game: Program, store: Store): Turn[] {
  const table = game.scores?.table(readRecords(store, game));
  if (!table) return [];
  const rows = table.rows
    .filter(({ figures }) => figures.some((figure) => /\d/.test(figure)))
    .slice(0, ROWS_SHOWN)
    .map((row) => (allowsName(row.name, readOptions(store)) ? row : { ...row, name: '' }));
  return rows.length > 0 ? [{ kind: 'scores', game, table: { ...table, rows } }] : [];
}

/** Once round the loop: each game on each machine, at home first. */
export function turnsOf(offer: Offer, store: Store): Turn[] {
  const { games, machines } = offer;
  return machines.flatMap((_, lap) =>
    games.flatMap((game): Turn[] => {
      const home = machines.indexOf(machineFor(game, offer));
      const machine = itemAt(machines, (home + lap) % machines.length);
      return [
        { kind: 'demo', game, machine },
        ...scoresTurn(game, store),
        { kind: 'placard', machine },
      ];
    }),
  );
}
