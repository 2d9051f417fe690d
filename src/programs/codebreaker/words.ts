import { PRESS, type InputKind } from '../../ui/input-kind';
import { counted } from '../../common/text';
import {
  feedbackFor,
  finalScore,
  isOver,
  isWon,
  type Code,
  type Feedback,
} from '../../games/codebreaker/game';
import { av5, findPlayer, isProvisional, type Player } from '../../games/codebreaker/players';
import { dailyOf } from './links';
import type { Records, State } from './state';

export function feedbackText({ rightColumn, wrongColumn }: Feedback): string {
  return `${rightColumn} in the right column, ${wrongColumn} in the wrong column`;
}

export function pegsText({ rightColumn, wrongColumn }: Feedback): string {
  return '●'.repeat(rightColumn) + '○'.repeat(wrongColumn);
}

export function hintText(guess: Code, possible: number, warns: boolean): string {
  const count = `${counted(possible, 'code')} ${possible === 1 ? 'is' : 'are'} still possible.`;
  return `${count} Try ${guess.join(' ')}.${warns ? ' This game is practice, with no score.' : ''}`;
}

/** Which game this is, in at most 10 characters. */
export function gameText(state: State): string {
  return dailyOf(state) === null ? `level ${state.game.level}` : 'daily code';
}

export function crackedText({ guesses }: State['game']): string {
  return `Cracked in ${counted(guesses.length, 'line')}!`;
}

/** What the last line led to, in full, for speech and screen readers. */
export function outcomeText({ game, practice }: State): string {
  const last = game.guesses.at(-1);
  if (isWon(game)) {
    const score = practice ? 'Practice, so no score.' : `Score ${finalScore(game) ?? 0}.`;
    return `${crackedText(game)} ${score}`;
  }
  if (isOver(game)) return `The code was ${game.code.join(' ')}.`;
  return last ? `${feedbackText(feedbackFor(game.code, last))}.` : '';
}

/** At most 39 characters. A finger has a Try button, and no Enter. */
export function promptText(state: State, input: InputKind = 'keys'): string {
  const [isKeyless, verb] = [input !== 'keys', input === 'keys' ? 'Type' : PRESS[input]];
  const { game, pad, complaint, entry, possible, practice } = state;
  const date = dailyOf(state);
  const last = game.guesses.at(-1);
  if (pad !== null) return `Notes for line ${pad + 1}.${isKeyless ? '' : ' Enter closes them.'}`;
  if (isWon(game)) return practice ? `${crackedText(game)} Practice only.` : outcomeText(state);
  if (isOver(game))
    return `The code was ${game.code.join('')}. ${last && !practice ? 'Score 0.' : 'No score.'}`;
  if (complaint === 'digit') return `Only 1 to ${game.level} at this level.`;
  if (complaint === 'short') return 'A line needs four digits.';
  if (possible !== null) return `Practice hint: ${counted(possible, 'code')} possible.`;
  if (!entry.includes(0)) return `${isKeyless ? 'Now' : 'Press Enter to'} try this line.`;
  if (!last && date !== null) return `Daily ${date}: four digits, 1-${game.level}.`;
  if (!last) return `${verb} four digits 1-${game.level}, then ${isKeyless ? 'Try' : 'Enter'}.`;
  const { rightColumn, wrongColumn } = feedbackFor(game.code, last);
  return `${rightColumn} right, ${wrongColumn} misplaced. ${isKeyless ? 'Now' : 'Type'} line ${game.guesses.length + 1}.`;
}

export function av5Text(player: Player): string {
  const average = av5(player);
  return average === null ? '-' : `${average}${isProvisional(player) ? '?' : ''}`;
}

/** At most 20 characters. */
export function standingText({ game, player, practice }: State, { players }: Records): string {
  if (practice) return practice === 'hint' ? 'Practice: hint taken' : 'Practice: seen code';
  if (player === null) return isWon(game) ? 'Score needs a name' : 'No scores kept';
  const record = findPlayer(players, player);
  return `Av5 ${record ? av5Text(record) : '-'}  Hi5 ${record?.hi5 ?? '-'}`;
}
