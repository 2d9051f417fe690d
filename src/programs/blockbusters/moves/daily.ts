import { itemAt } from '../../../common/lists';
import { seededRandom } from '../../../common/random';
import { capitalised } from '../../../common/text';
import { choicesFor } from '../../../games/blockbusters/deal';
import {
  askCell,
  dealFromPiles,
  isAcross,
  isSoloOver,
  newSolo,
  ownersOf,
  settleCell,
  type Solo,
} from '../../../games/blockbusters/solo';
import { say, sound, tell, withSound, type Effect } from '../../program';
import { dailyLink, dailyOf } from '../links';
import {
  BETWEEN_ANSWERS,
  type Context,
  type DailyGame,
  type Intent,
  type Result,
  type State,
} from '../state';
import { soloResultText, soloVerdictText } from '../words';
import { nextOnTheWay } from './cursor';
import { judgeFor } from './judging';
import { asTyped } from './late-buzzes';
import { firstFile, startRound, withOpponentForNewcomer } from './rounds';

/** Any change here, or to these files, changes the board of every day that has been. */
const SOURCES = [
  { file: 'CHESS.DAT', subject: 'Chess', share: 2 },
  { file: 'COMPUTER.DAT', subject: 'Computers', share: 2 },
  { file: 'MATHS.DAT', subject: 'Maths', share: 2 },
  { file: 'MUSIC.DAT', subject: 'Music', share: 2 },
  { file: 'STANDARD.DAT', subject: 'General', share: 12 },
];

const WITHHELD = 'The daily board needs every supplied question file, and this cabinet lacks one.';

export function canStartDaily(state: State, context: Context): boolean {
  return context.allowed.sharing && dailyOf(state) !== context.today();
}

export function canCopyResult({ daily }: State, { allowed }: Context): boolean {
  return allowed.sharing && daily !== null && isSoloOver(daily);
}

/** A month's boards are dealt in a row from one shuffle, so that its days share few questions. */
export function startDaily(state: State, date: string, context: Context): Result {
  const files = SOURCES.flatMap(
    ({ file }) => context.files.find(({ name, supplied }) => supplied && name === file) ?? [],
  );
  if (files.length < SOURCES.length)
    return {
      state: { ...state, link: null, dialog: { kind: 'file', name: firstFile(context.files) } },
      effects: [tell(WITHHELD)],
    };
  // Reading them all sends for them all at once.
  const [awaits] = files.filter((file) => !file.read());
  if (awaits) return { state, awaits };
  const piles = SOURCES.map(({ share }, index) => ({
    share,
    questions: itemAt(files, index).read() ?? [],
  }));
  const random = seededRandom(`solo ${date.slice(0, 7)}`);
  const cards = dealFromPiles(piles, Number(date.slice(8)), random);
  const daily = {
    ...newSolo(cards.map(({ question }) => question)),
    subjects: cards.map(({ pile }) => itemAt(SOURCES, pile).subject),
  };
  const link = dailyLink(date);
  return withSound(
    { ...BETWEEN_ANSWERS, round: null, daily, link, cursor: 1, dialog: null },
    'select',
  );
}

/** To paste to a friend. It shows no letter, and no place on the board. */
export function copyResult(state: State, context: Context): Result {
  const [{ daily }, date] = [state, dailyOf(state)];
  if (!daily || date === null || !canCopyResult(state, context)) return { state };
  const text = [
    `Blockbusters daily ${date}`,
    soloResultText(daily),
    daily.turns.map(({ isRight }) => (isRight ? '●' : '○')).join(''),
  ].join('\n');
  return { state, effects: [{ type: 'share', link: dailyLink(date), text }] };
}

function effectsOf(solo: Solo): Effect[] {
  if (solo.asking) return [sound('select'), say(itemAt(solo.board, solo.asking.cell).text)];
  const verdict = soloVerdictText(solo);
  if (isSoloOver(solo))
    return [sound(isAcross(solo) ? 'win' : 'lose'), say(`${verdict}. ${soloResultText(solo)}.`)];
  return [sound(solo.turns.at(-1)?.isRight ? 'right' : 'wrong'), say(verdict)];
}

/** There is no overruling, since a day's result is compared with other people's. */
export function playDaily(
  state: State,
  daily: DailyGame,
  intent: Intent,
  context: Context,
): Result {
  const arrive = (solo: Solo): Result => {
    if (solo === daily) return { state };
    const { asking, board } = solo;
    const cursor = asking?.cell ?? nextOnTheWay(ownersOf(solo));
    const question = itemAt(board, cursor);
    const choices =
      asking && !context.allowed.typedAnswers
        ? choicesFor(question, context.files[0]?.read() ?? [], seededRandom(question.text))
        : [];
    return {
      state: { ...state, ...BETWEEN_ANSWERS, daily: { ...daily, ...solo }, cursor, choices },
      effects: effectsOf(solo),
    };
  };
  const settle = (isRight: boolean, typed = capitalised(state.typed)): Result =>
    arrive(settleCell(daily, isRight, typed));
  switch (intent.type) {
    case 'pick':
      return arrive(askCell(daily, intent.cell, context.now));
    case 'confirm':
      return isSoloOver(daily)
        ? withOpponentForNewcomer(startRound(state, firstFile(context.files), context), context)
        : arrive(askCell(daily, state.cursor, context.now));
    case 'type':
      if (!daily.asking) return { state };
      return withSound({ ...state, typed: asTyped(state, intent.text) }, 'key');
    case 'answer':
      if (state.typed === '') return withSound(state, 'refuse');
      return settle(judgeFor(state, context)(state.typed));
    case 'choose':
      return settle(intent.text === itemAt(daily.board, state.cursor).answer, intent.text);
    case 'skip':
      return settle(false, '');
    case 'timeUp':
      return settle(false);
    default:
      return { state };
  }
}
