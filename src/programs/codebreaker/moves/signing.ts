import { enrol, findPlayer, hasRoomFor } from '../../../games/codebreaker/players';
import { LONGEST_NAME } from '../../../games/names';
import { NAME_REFUSED, type Context, type Update } from '../../program';
import type { Intent, Records, Signing, State } from '../state';
import { nextGame, withScore } from './games';

type Result = Update<State, Records>;

function seat(
  state: State,
  signing: Signing,
  replaced: string | undefined,
  context: Context<Records>,
): Result {
  const { name, level, claiming } = signing;
  const player = name === '' ? null : (findPlayer(context.records.players, name)?.name ?? name);
  const seated = claiming
    ? { ...state, player, dialog: null }
    : nextGame(state, level, player, context);
  return {
    state: seated,
    record(stored) {
      const players = player === null ? stored.players : enrol(stored.players, player, replaced);
      const records = { ...stored, players, lastPlayer: player, lastLevel: level };
      return claiming ? withScore(records, seated) : records;
    },
  };
}

/** The form that names the player, and the choice of whom a ninth name replaces. */
export function sign(state: State, intent: Intent, context: Context<Records>): Result {
  const { dialog } = state;
  if (!dialog || !('name' in dialog)) return { state };
  const signing = { ...dialog, name: dialog.name.trim() };
  if (intent.type === 'sign') {
    const name = (intent.name ?? dialog.name).slice(0, LONGEST_NAME);
    return {
      state: { ...state, dialog: { ...dialog, name, level: intent.level ?? dialog.level } },
    };
  }
  if (!context.allowsName(signing.name))
    return { state: { ...state, dialog: { ...dialog, name: '' } }, effects: NAME_REFUSED };
  if (intent.type === 'replace') {
    const name = intent.name === null ? '' : signing.name;
    return seat(state, { ...signing, name }, intent.name ?? undefined, context);
  }
  const { players } = context.records;
  if (signing.name === '' || hasRoomFor(players, signing.name))
    return seat(state, signing, undefined, context);
  // A visitor may not choose whose scores go.
  return context.isKiosk
    ? seat(state, signing, players[0]?.name, context)
    : { state: { ...state, dialog: { ...signing, kind: 'replace' } } };
}
