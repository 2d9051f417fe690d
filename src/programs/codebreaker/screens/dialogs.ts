import { itemAt } from '../../../common/lists';
import { LEVELS } from '../../../games/codebreaker/game';
import type { Players } from '../../../games/codebreaker/players';
import { LONGEST_NAME } from '../../../games/names';
import {
  cancelButton,
  closeButton,
  okButton,
  type Column,
  type Dialog,
  type FormRow,
} from '../../../ui/dialogs';
import type { Intent, Signing, State } from '../state';
import { av5Text } from '../words';
import { reviewDialog } from './review';

const CLOSE: Intent = { type: 'close' };

const PLAYER_COLUMNS: readonly Column[] = [
  { heading: 'Name', width: LONGEST_NAME },
  { heading: 'Last five scores', width: 19 },
  { heading: 'Av5', width: 4, align: 'right' },
  { heading: 'Hi5', width: 4, align: 'right' },
];

function playerCells(player: Players[number]): string[] {
  const scores = player.scores.map((score) => String(score).padStart(3)).join(' ');
  return [player.name, scores, av5Text(player), String(player.hi5 ?? '-')];
}

function playerForm({ name, level, claiming }: Signing): Dialog<Intent> {
  const nameRow: FormRow<Intent> = {
    id: 'name',
    label: 'Name',
    input: {
      value: name,
      maxLength: LONGEST_NAME,
      optional: !claiming,
      offered: true,
      edit: (text) => ({ type: 'sign', name: text }),
    },
  };
  const levelRow: FormRow<Intent> = {
    id: 'level',
    label: 'Level',
    choice: {
      options: LEVELS.map((top) => `Digits 1-${top}`),
      chosen: LEVELS.indexOf(level),
      choose: (index) => ({ type: 'sign', level: itemAt(LEVELS, index) }),
    },
  };
  return {
    kind: 'form',
    title: claiming ? 'Keep this score' : 'Player and level',
    text: claiming
      ? 'Whose record should it go on?'
      : 'Type a name to keep your scores, or leave it blank to play as a guest.',
    rows: claiming ? [nameRow] : [nameRow, levelRow],
    buttons: [okButton({ type: 'signed' }, claiming ? 'Keep' : 'Play'), cancelButton(CLOSE)],
  };
}

export function dialogOf(
  { dialog, game, player }: State,
  players: Players,
): Dialog<Intent> | undefined {
  switch (dialog?.kind) {
    case undefined:
      return undefined;
    case 'player':
      return playerForm(dialog);
    case 'replace':
      return {
        kind: 'list',
        title: 'Score file full',
        note: `Erase whom, for ${dialog.name}?`,
        columns: PLAYER_COLUMNS,
        rows: players.map((each) => ({
          cells: playerCells(each),
          intent: { type: 'replace', name: each.name },
        })),
        buttons: [okButton({ type: 'replace', name: null }, 'Be a guest'), cancelButton(CLOSE)],
      };
    case 'scores':
      return {
        kind: 'list',
        title: 'Scores',
        note:
          players.length > 0
            ? '? is provisional: under five games'
            : 'None yet. Play under a name.',
        columns: PLAYER_COLUMNS,
        rows: players
          .toSorted((one, other) => (other.hi5 ?? -1) - (one.hi5 ?? -1))
          .map((each) => ({ cells: playerCells(each), highlighted: each.name === player })),
        buttons: [closeButton(CLOSE)],
      };
    case 'review':
      return reviewDialog(game);
  }
}
