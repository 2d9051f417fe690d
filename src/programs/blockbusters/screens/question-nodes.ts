import type { Rect } from '../../../display/geometry';
import { LONGEST_ANSWER } from '../../../questions/question';
import { label } from '../../../ui/layout';
import type { Node } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import type { Intent, State } from '../state';
import { secondsLeft, URGENT_SECONDS, type Show, type Timer } from './show';

/** The timer bar and its two digits. */
export function timerNodes(timer: Timer, now: number, bar: Rect, digits: Rect): Node<Intent>[] {
  const left = secondsLeft(timer, now);
  const ink = left !== null && left <= URGENT_SECONDS ? 'bad' : 'good';
  const name = left === null ? 'No time limit' : `${left} seconds left`;
  return [
    {
      kind: 'meter',
      id: 'timer',
      rect: bar,
      name,
      fraction: left === null ? 1 : left / timer.seconds,
      ink,
    },
    label('seconds', digits, left === null ? '--' : String(left).padStart(2, '0'), { name: '' }),
  ];
}

/** A field for a person. The computer's typing is only to watch. */
export function answerNode(
  { typed }: State,
  { name, isPerson }: NonNullable<Show['entry']>,
  box: Rect,
  { cell }: Area,
): Node<Intent> {
  if (!isPerson)
    return label('computer-answer', box, `${typed}_`.slice(-Math.floor(box.width / cell.width)), {
      name: typed,
    });
  return {
    kind: 'field',
    id: 'answer',
    rect: box,
    name: `Answer from ${name}`,
    input: { value: typed, maxLength: LONGEST_ANSWER, edit: (text) => ({ type: 'type', text }) },
  };
}

export function captionsOf({ round }: State): [string, string] {
  if (!round) return ['', ''];
  return round.goldRun
    ? ['Gold Run', '']
    : [`Game ${round.number}`, `Page ${round.page + 1}/${round.pages}`];
}
