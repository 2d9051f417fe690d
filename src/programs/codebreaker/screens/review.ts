import { range } from '../../../common/lists';
import { counted } from '../../../common/text';
import { CODE_LENGTH, type Game } from '../../../games/codebreaker/game';
import { reviewOf, type ReviewedLine } from '../../../games/codebreaker/review';
import { closeButton, type Column, type Dialog } from '../../../ui/dialogs';
import type { Intent } from '../state';
import { pegsText } from '../words';

const CONTRADICTS_WIDTH = 11;

/** Over half a strip wide, so that the lines stay in one block. */
const COLUMNS: readonly Column[] = [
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

export function reviewDialog(game: Game): Dialog<Intent> {
  const { codes, player, solver } = reviewOf(game);
  return {
    kind: 'list',
    title: 'Review',
    columns: COLUMNS,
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
    buttons: [closeButton({ type: 'close' })],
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
