import { itemAt } from '../../../common/lists';
import { counted } from '../../../common/text';
import { COLUMNS, isOneFromWinning, winningPath } from '../../../games/blockbusters/board';
import {
  isAcross,
  isSoloOver,
  LIVES,
  livesLeft,
  ownersOf,
  SOLO_SECONDS,
  soloDeadline,
} from '../../../games/blockbusters/solo';
import { initialOf } from '../../../questions/question';
import { control } from '../../controls';
import type { Context, DailyGame, Intent, State } from '../state';
import { soloResultText, soloVerdictText } from '../words';
import { choiceControls, enterControl, type Face, type Show } from './show';

const RULES = [
  'Cross from left to right, in as few',
  "questions as you can. A cell's letter",
  'starts its answer. A miss blocks the',
  `cell, and costs one of your ${LIVES} lives.`,
].join('\n');

function facesOf(daily: DailyGame, cursor: number): Face[] {
  const owners = ownersOf(daily);
  const path = winningPath(owners, 'blue') ?? [];
  const isOver = isSoloOver(daily);
  const isThreat = !isOver && isOneFromWinning(owners, 'blue');
  return owners.map((owner, cell) => ({
    kind: owner === 'white' ? 'blocked' : (owner ?? 'free'),
    letters: initialOf(itemAt(daily.board, cell)),
    note: `, ${owner ? (owner === 'blue' ? 'won' : 'blocked') : itemAt(daily.subjects, cell)}`,
    isCurrent: !isOver && cell === cursor,
    isThreat: isThreat && owner === 'blue',
    isUnlit: isOver && owner === null,
    link: path.indexOf(cell),
    canBePicked: !isOver && !daily.asking && owner === null,
  }));
}

export function dailyShow(state: State, daily: DailyGame, context: Context): Show {
  const { cursor } = state;
  const { asking, turns, typed, board } = daily;
  const last = turns.at(-1);
  const faces = facesOf(daily, cursor);
  if (asking) {
    const pass = control<Intent>('pass', 'Pass', ['Escape'], { type: 'skip' });
    return {
      faces,
      panel: itemAt(board, asking.cell).text,
      prompt: `Question ${turns.length + 1}:`,
      timer: { endsAt: soloDeadline(daily), seconds: SOLO_SECONDS },
      ...(state.choices.length > 1
        ? { choices: choiceControls(state.choices), controls: [pass] }
        : {
            entry: { name: 'You', isPerson: true },
            controls: [enterControl('Answer', { type: 'answer' }), pass],
          }),
    };
  }
  const isTypedShown = !last?.isRight && typed !== '';
  const between: Pick<Show, 'faces' | 'panel' | 'panelInk' | 'turned'> = {
    faces,
    panel: last ? soloVerdictText(daily) + (isTypedShown ? `\nYou: ${typed}` : '') : RULES,
    ...(last && { panelInk: last.isRight ? 'good' : 'bad', turned: last.cell }),
  };
  if (isSoloOver(daily)) {
    const isWon = isAcross(daily);
    const copy = control<Intent>('copy', 'Copy result', ['c'], { type: 'copyResult' });
    const praise = turns.length === COLUMNS ? 'A PERFECT RUN!' : `ACROSS IN ${turns.length}!`;
    return {
      ...between,
      prompt: `${soloResultText(daily)}.`,
      ending: {
        isWon,
        headline: isWon ? praise : 'OUT OF LIVES',
        line: 'There is a new board every day',
      },
      controls: [
        enterControl('Play a match', { type: 'confirm' }),
        ...(context.allowed.sharing ? [copy] : []),
      ],
    };
  }
  const choice = `${itemAt(faces, cursor).letters}: ${itemAt(daily.subjects, cursor)}`;
  const lives = livesLeft(daily) === 1 ? 'Last life!' : `${livesLeft(daily)} lives.`;
  const standing = `${between.panel} ${counted(turns.length, 'question')} so far. ${lives}`;
  return {
    ...between,
    prompt: 'Pick a cell: arrows, then Enter.',
    keyless: { prompt: 'Pick a cell.', status: `${standing} Pick a cell.` },
    status: `${standing} Enter picks ${choice}.`,
    controls: [enterControl(`Pick ${choice}`, { type: 'confirm' })],
  };
}
