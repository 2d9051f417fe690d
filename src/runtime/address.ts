import type { Machine } from '../machines/machine';
import type { Link, Program } from '../programs/program';
import {
  catalogue,
  loadCatalogue,
  MACHINE_LIST,
  machineNamed,
  PROGRAM_LIST,
  programNamed,
} from './catalogue';
import { LONGEST_IDLE_SECONDS } from './kiosk/options';

/** Where in the cabinet an address points. */
export interface Place {
  program: Program | null;
  machine: Machine | null;
  link: Link | null;
}

export interface Address extends Place {
  kiosk: boolean;
  /** A kiosk's idle time, in seconds. */
  idle?: number | undefined;
}

const LONGEST_QUOTE = 24;
const CABINETS_PARAMETERS = ['game', 'machine', 'kiosk', 'idle'];

function unknown(what: string, value: string, known: readonly { id: string }[]): string {
  const quoted = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return `There is no ${what} called “${quoted}”. Try ${known.map(({ id }) => id).join(', ')}.`;
}

function readIdle({ idle, kiosk }: Link): { idle?: number; problem?: string } {
  if (idle === undefined) return {};
  if (!/^[1-9]\d*$/.test(idle) || Number(idle) > LONGEST_IDLE_SECONDS)
    return {
      problem: `The idle time is a whole number of seconds, from 1 to ${LONGEST_IDLE_SECONDS}.`,
    };
  return kiosk === '1' ? { idle: Number(idle) } : { problem: 'An idle time needs kiosk=1.' };
}

function parametersOf(query: string): Link {
  return Object.fromEntries(new URLSearchParams(query));
}

/** Parameters that belong to some program, but not to this one or not by themselves. */
function strayParameters(parameters: Link, program: Program | null): string[] {
  const own = program?.links?.parameters ?? {};
  const known = catalogue().programs.flatMap(({ links }) =>
    Object.entries(links?.parameters ?? {}),
  );
  return [...new Map(known)].flatMap(([name, needs]) => {
    if (parameters[name] === undefined) return [];
    if (needs !== null && parameters[needs] === undefined)
      return [`A ${name} needs a ${needs} to go with it.`];
    if (!program)
      return parameters.game === undefined && needs === null
        ? [`A ${name} needs a game to go with it.`]
        : [];
    return name in own ? [] : [`${program.name} takes no ${name}, so it was left out.`];
  });
}

/** Fetches what an address needs: its game and its machine if that is all, and otherwise everything. */
export async function loadFor(query: string): Promise<void> {
  const parameters = parametersOf(query);
  const entry = PROGRAM_LIST.find(({ id }) => id === parameters.game);
  const machine = parameters.machine ?? entry?.home ?? '';
  if (entry && parameters.kiosk === undefined) await loadCatalogue([entry.id, machine]);
  const own = [
    ...CABINETS_PARAMETERS,
    ...Object.keys(programNamed(entry?.id ?? '')?.links?.parameters ?? {}),
  ];
  if (!machineNamed(machine) || Object.keys(parameters).some((name) => !own.includes(name)))
    await loadCatalogue();
}

/** Reads a query string. A bad value is left out, and gets a message. */
export function parseAddress(query: string): { address: Address; problems: string[] } {
  const parameters = parametersOf(query);
  const problems: string[] = [];
  const { machine: machineId, kiosk } = parameters;
  const named = catalogue().programs.find(
    ({ links }) => links?.namedBy && links.namedBy in parameters,
  );
  const game = parameters.game ?? named?.id;
  const program = programNamed(game?.toLowerCase() ?? '') ?? null;
  const machine = machineNamed(machineId?.toLowerCase() ?? '') ?? null;
  const { link = null, problem } = program?.links?.read(parameters) ?? {};
  if (game !== undefined && !program) problems.push(unknown('game', game, PROGRAM_LIST));
  if (machineId !== undefined && !machine)
    problems.push(unknown('machine', machineId, MACHINE_LIST));
  problems.push(
    ...(problem === undefined ? [] : [problem]),
    ...strayParameters(parameters, program),
  );
  if (kiosk !== undefined && kiosk !== '0' && kiosk !== '1')
    problems.push('Kiosk mode is kiosk=1.');
  const { idle, problem: idleProblem } = readIdle(parameters);
  if (idleProblem !== undefined) problems.push(idleProblem);
  return { address: { program, machine, link, kiosk: kiosk === '1', idle }, problems };
}

export function linkQuery(link: Link): string {
  return Object.entries(link)
    .map(
      ([name, value = '']) =>
        `${name}=${encodeURIComponent(value).replace(/%2C|%2F/g, decodeURIComponent)}`,
    )
    .join('&');
}

/** The query string that leads here: empty, or starting with `?`. */
export function formatAddress({ program, machine, link, kiosk, idle }: Address): string {
  const query = linkQuery({
    ...(program && { game: program.id }),
    ...(machine && { machine: machine.id }),
    ...link,
    ...(kiosk && { kiosk: '1' }),
    ...(kiosk && idle !== undefined && { idle: String(idle) }),
  });
  return query && `?${query}`;
}
