import { MACHINES } from '../machines';
import type { Machine } from '../machines/machine';
import type { Link, Program } from '../programs/program';
import { machineNamed, programNamed, PROGRAMS } from './catalogue';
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
/** They say which game a seed means, and nothing by themselves. */
const SEED_DETAILS = ['level', 'file', 'page'];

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

/** Reads a query string. A bad value is left out, and gets a message. */
export function parseAddress(query: string): { address: Address; problems: string[] } {
  const parameters: Link = Object.fromEntries(new URLSearchParams(query));
  const problems: string[] = [];
  const { puzzle, seed, machine: machineId, kiosk } = parameters;
  // Only one game has puzzles, so a puzzle alone names it.
  const game = parameters.game ?? (puzzle === undefined ? undefined : 'arithmomania');
  const program = programNamed(game?.toLowerCase() ?? '') ?? null;
  const machine = machineNamed(machineId?.toLowerCase() ?? '') ?? null;
  const { link = null, problem } = program?.readLink(parameters) ?? {};
  if (game !== undefined && !program) problems.push(unknown('game', game, PROGRAMS));
  if (machineId !== undefined && !machine) problems.push(unknown('machine', machineId, MACHINES));
  if (problem !== undefined) problems.push(problem);
  else if (program && puzzle !== undefined && link?.puzzle === undefined) {
    problems.push(`${program.name} has no puzzle links, so the puzzle was left out.`);
  }
  if (game === undefined && seed !== undefined) problems.push('A seed needs a game to go with it.');
  if (program && seed !== undefined && link === null && problem === undefined)
    problems.push(`${program.name} takes no seed, so it was left out.`);
  const stray = SEED_DETAILS.find((name) => parameters[name] !== undefined);
  if (stray && seed === undefined) problems.push(`A ${stray} needs a seed to go with it.`);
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
