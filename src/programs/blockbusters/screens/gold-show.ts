import { itemAt } from '../../../common/lists';
import { counted } from '../../../common/text';
import { winningPath } from '../../../games/blockbusters/board';
import {
  GOLD_RUN_SECONDS,
  initialsOf,
  isRunWon,
  runDeadline,
  type GoldRun,
} from '../../../games/blockbusters/gold-run';
import { control } from '../../controls';
import {
  isComputer,
  nameOf,
  runnerOf,
  type Context,
  type Intent,
  type Round,
  type State,
} from '../state';
import { goldResultText } from '../words';
import { enterControl, judgingControls, OVERRULE, type Face, type Show } from './show';

function facesOf(run: GoldRun, cursor: number, isPicking: boolean): Face[] {
  const path = winningPath(run.owners, 'blue') ?? [];
  return run.owners.map((owner, cell) => {
    const kind = owner === null ? 'clue' : owner === 'blue' ? 'gold' : 'blocked';
    return {
      kind,
      letters: initialsOf(itemAt(run.board, cell)),
      note: owner ? `, ${kind}` : '',
      isCurrent: run.endedAt === null && cell === cursor,
      isThreat: false,
      isUnlit: run.endedAt !== null && owner === null,
      link: path.indexOf(cell),
      canBePicked: isPicking && owner === null,
    };
  });
}

function lastClueText(run: GoldRun): string {
  const { board, owners, last, typed } = run;
  if (last === null) return '';
  const { text, answer } = itemAt(board, last);
  if (owners[last] === 'blue') return `${isRunWon(run) ? '' : `${text}\n`}Right! ${answer}`;
  return typed === '' ? `${text}\nIt was ${answer}` : `It was ${answer}\nTyped: ${typed}`;
}

export function goldShow(
  { cursor, revealed }: State,
  round: Round,
  run: GoldRun,
  context: Context,
): Show {
  const { records } = context;
  const seat = runnerOf(round);
  const name = nameOf(records, seat);
  const isPerson = !isComputer(records, seat);
  const common = {
    faces: facesOf(run, cursor, isPerson && run.cell === null && run.endedAt === null),
    spotlight: seat,
    ...(run.cell === null && run.last !== null && run.owners[run.last] && { turned: run.last }),
  };
  const confirm = (label: string): Show['controls'] => [
    enterControl(label, { type: 'confirm' }),
    ...(isPerson && run.last !== null ? [OVERRULE] : []),
  ];
  if (run.startedAt === null) {
    const panel = `The Gold Run, for ${name}.\nCross from left to right in ${GOLD_RUN_SECONDS} seconds.\nA cell holds the initials of a phrase.\nA wrong answer or a pass blocks it.`;
    return {
      ...common,
      panel,
      prompt: isPerson ? 'Pick a cell to start the clock.' : 'Start sets the computer going.',
      controls: confirm('Start'),
    };
  }
  if (run.endedAt !== null) {
    const seconds = Math.ceil((run.endedAt - run.startedAt) / 1000);
    const prompt = `${goldResultText(run)} Press Enter.`;
    return {
      ...common,
      panel: lastClueText(run),
      prompt,
      keyless: { prompt: goldResultText(run) },
      ending: isRunWon(run)
        ? {
            isWon: isPerson,
            headline: 'SOLID GOLD!',
            line: `${name} is across in ${counted(seconds, 'second')}`,
          }
        : { isWon: false, headline: 'NO GOLD TODAY', line: goldResultText(run) },
      controls: confirm('New match'),
    };
  }
  const running = { ...common, timer: { endsAt: runDeadline(run), seconds: GOLD_RUN_SECONDS } };
  if (run.cell === null) {
    const prompt = isPerson ? 'Pick a cell: arrows, then Enter.' : `${name} is picking a cell.`;
    return {
      ...running,
      panel: lastClueText(run),
      prompt,
      ...(isPerson && { keyless: { prompt: 'Pick a cell.' } }),
      controls: isPerson ? confirm(`Pick ${initialsOf(itemAt(run.board, cursor))}`) : [],
    };
  }
  const phrase = itemAt(run.board, run.cell);
  const clue = {
    ...running,
    panel: `${initialsOf(phrase)}: ${phrase.text}${revealed ? `\n${phrase.answer}` : ''}`,
    prompt: `${name} answers.`,
  };
  if (isPerson && records.rules.answering === 'aloud')
    return { ...clue, controls: judgingControls(revealed, context) };
  const pass = control<Intent>('pass', 'Pass', ['Escape'], { type: 'judge', isRight: false });
  return {
    ...clue,
    entry: { name, isPerson },
    controls: isPerson ? [enterControl('Answer', { type: 'answer' }), pass] : [],
  };
}
