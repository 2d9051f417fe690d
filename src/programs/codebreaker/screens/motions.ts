import { remembering } from '../../../common/equal';
import { range } from '../../../common/lists';
import { CODE_LENGTH, feedbackFor, isOver, isWon, LINES } from '../../../games/codebreaker/game';
import type { Cue } from '../../../ui/cues';
import { progress, type Motion } from '../../../ui/motion';
import type { Node } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import type { State } from '../state';
import { AT_REST, type Moment } from './moment';

/** One picture of the slowest screen, so that none misses a peg or a wheel. */
const BEAT_MS = 180;

interface Act {
  part: keyof Moment;
  beats: number;
  /** Each is heard as an equal share of the act ends. */
  cues: readonly Cue[];
  /** How the ids begin of the nodes that are not at rest until it is over. */
  cast: readonly string[];
}

const times = (count: number, cue: Cue): Cue[] => range(count).map(() => cue);

/** Plays acts one after another, by drawing their nodes for each moment. */
function sequence(
  id: string,
  acts: readonly Act[],
  nodesAt: (moment: Moment) => readonly Node[],
): Motion {
  let milliseconds = 0;
  const timed = acts.map((act) => {
    const [start, length] = [milliseconds, act.beats * BEAT_MS];
    milliseconds += length;
    return { ...act, start, length };
  });
  const frameAt = remembering((elapsed: number) => {
    const moment = { ...AT_REST };
    for (const { part, start, length } of timed) moment[part] = progress(elapsed, start, length);
    const cast = timed.flatMap((act) => (moment[act.part] < 1 ? act.cast : []));
    return { cast, nodes: nodesAt(moment) };
  });
  return {
    id,
    // The last sound needs a moment to fall in.
    milliseconds: milliseconds + 1,
    beats: timed.flatMap(({ start, length, cues }) =>
      cues.map((cue, index) => ({
        at: Math.round(start + (length * (index + 1)) / cues.length),
        cue,
      })),
    ),
    pose(node, elapsed) {
      const { cast, nodes } = frameAt(elapsed);
      if (!cast.some((start) => node.id.startsWith(start))) return node;
      return nodes.find((each) => each.id === node.id) ?? null;
    },
  };
}

function pegsLanding({ game }: State): Act {
  const { rightColumn, wrongColumn } = feedbackFor(game.code, game.guesses.at(-1) ?? []);
  const cues = [...times(rightColumn, 'land'), ...times(wrongColumn, 'step')];
  const cast = [`feedback-${game.guesses.length - 1}`, 'lock-door'];
  return { part: 'pegs', beats: Math.max(2, cues.length), cues, cast };
}

function unlocking({ game, practice }: State, { layout }: Area): Act[] {
  const won = isWon(game);
  // The strip has no door to watch, so the winning line lights up with the wheels.
  const line = layout === 'strip' ? [`guess-${game.guesses.length - 1}`] : [];
  const acts: Act[] = [
    {
      part: 'wheels',
      beats: 2 * CODE_LENGTH,
      cues: times(CODE_LENGTH, won ? 'land' : 'step'),
      cast: ['lock-wheel'],
    },
    {
      part: 'door',
      beats: won ? 8 : 4,
      cues: won ? [] : ['land'],
      cast: ['lock-door', 'score', 'prompt', ...line],
    },
  ];
  if (!won || practice) return acts;
  return [
    ...acts,
    {
      part: 'tally',
      beats: 9,
      cues: [...times(8, 'step'), 'chime'],
      cast: ['lock-door', 'score', 'prompt'],
    },
  ];
}

export function motionsOf(
  state: State,
  area: Area,
  nodesAt: (moment: Moment) => readonly Node[],
): Motion[] {
  const { game, seed } = state;
  const lines = game.guesses.length;
  const playing = (kind: string, acts: readonly Act[]): Motion =>
    sequence(`${kind} ${seed} ${game.level} ${lines}`, acts, nodesAt);
  if (isWon(game)) return [playing('opening', [pegsLanding(state), ...unlocking(state, area)])];
  if (isOver(game)) {
    // Whoever gives up has seen the last line's pegs land already.
    const landing = lines === LINES ? [pegsLanding(state)] : [];
    return [playing('barring', [...landing, ...unlocking(state, area)])];
  }
  if (lines > 0) return [playing('pegs', [pegsLanding(state)])];
  const deal: Act = {
    part: 'deal',
    beats: LINES + 1,
    cues: ['land'],
    cast: ['lock', 'line', 'empty'],
  };
  return [{ ...playing('deal', [deal]), entrance: area.layout === 'page' ? 'fade' : 'wipe' }];
}
