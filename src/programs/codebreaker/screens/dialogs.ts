import { itemAt, range } from '../../../common/lists';
import { counted } from '../../../common/text';
import { CODE_LENGTH, LEVELS, type Game } from '../../../games/codebreaker/game';
import type { Player, Players } from '../../../games/codebreaker/players';
import { reviewOf, type ReviewedLine } from '../../../games/codebreaker/solver';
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
import { av5Text, pegsText } from '../words';

const CLOSE: Intent = { type: 'close' };

const PLAYER_COLUMNS: readonly Column[] = [
  { heading: 'Name', width: LONGEST_NAME },
  { heading: 'Last five scores', width: 19 },
  { heading: 'Av5', width: 4, align: 'right' },
  { heading: 'Hi5', width: 4, align: 'right' },
];

function playerCells(player: Player): string[] {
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

const CONTRADICTS_WIDTH = 11;

/** Over half a strip wide, so that the lines stay in one block. */
const REVIEW_COLUMNS: readonly Column[] = [
  { heading: '#', width: 1 },
  { heading: 'Guess', width: 5 },
  { heading: 'Pegs', width: CODE_LENGTH },
  { heading: 'Codes left', width: 10, align: 'right' },
  { heading: 'Contradicts', width: CONTRADICTS_WIDTH },
  { heading: 'Solver', width: 6, align: 'right' },
  { heading: 'Left', width: 4, align: 'right' },
];

function isWin({ rightColumn }: ReviewedLine): boolean {
  return rightColumn === CODE_LENGTH;
}

function leftCell(line: ReviewedLine): string {
  return isWin(line) ? '' : String(line.left);
}

function contradictsCell({ contradicts }: ReviewedLine): string {
  if (contradicts.length === 0) return '';
  const lines = contradicts.join(',');
  const inFull = `${contradicts.length === 1 ? 'line' : 'lines'} ${lines}`;
  return inFull.length > CONTRADICTS_WIDTH ? lines : inFull;
}

function reviewDialog(game: Game): Dialog<Intent> {
  const { codes, player, solver } = reviewOf(game);
  return {
    kind: 'list',
    title: 'Review',
    columns: REVIEW_COLUMNS,
    rows: range(Math.max(player.length, solver.length)).map((index) => {
      const [yours, its] = [player[index], solver[index]];
      return {
        cells: [
          String(index + 1),
          ...(yours
            ? [yours.guess.join(''), pegsText(yours), leftCell(yours), contradictsCell(yours)]
            : ['', '', '', '']),
          ...(its ? [its.guess.join(''), leftCell(its)] : ['', '']),
        ],
      };
    }),
    note: `From ${codes} codes, the solver wins in ${counted(solver.length, 'line')}.`,
    buttons: [closeButton(CLOSE)],
  };
}

/** The review in sentences, for screen readers. */
export function reviewText(game: Game): string {
  const { codes, player, solver } = reviewOf(game);
  const lines = player.map((line, index) => {
    const { contradicts, left } = line;
    const ignored = contradicts.map((earlier) => `line ${earlier}`).join(' and ');
    const outcome = isWin(line) ? 'won' : `left ${counted(left, 'code')}`;
    return `Line ${index + 1} ${outcome}${ignored && `, and contradicted ${ignored}`}.`;
  });
  const verdict = `The solver takes ${counted(solver.length, 'line')}.`;
  return [`${codes} codes were possible.`, ...lines, verdict].join(' ');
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
