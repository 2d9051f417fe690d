// Lists, plays and times what cannot be reached from outside the built site, from the same source.
import { newSeed } from '../../../src/cabinet/browser-host';
import { itemAt, range } from '../../../src/common/lists';
import { seededRandom } from '../../../src/common/random';
import { generatePuzzle } from '../../../src/games/arithmomania/generator';
import { advise, cluesFrom } from '../../../src/games/codebreaker/solver';
import { MACHINES } from '../../../src/machines';
import type { Machine } from '../../../src/machines/machine';
import type { Program } from '../../../src/programs/program';
import { GAMES } from '../../../src/runtime/catalogue';
import { Runtime } from '../../../src/runtime/runtime';
import { memoryBackend } from '../../../src/runtime/storage/backend';
import { Store } from '../../../src/runtime/storage/store';
import { SUPPLIED_FILES } from '../../../src/runtime/supplied-files';
import { answering, type Intent } from '../../../src/ui/intents';

/** More than any game takes, so that one which never ends is reported. */
const MOST_MOVES = 2000;
const TIMED_MOVES = 300;

function timed(action: () => void): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

function pairs(): { game: string; machine: string }[] {
  return GAMES.flatMap((game) => MACHINES.map(({ id }) => ({ game: game.id, machine: id })));
}

/** A game's own computer player plays it to the end. `skip` puts the runtime's clock forward. */
async function playOut(
  runtime: Runtime,
  program: Program,
  seed: string,
  skip: (milliseconds: number) => void,
  makeMove: (intent: Intent) => void,
): Promise<void> {
  runtime.open(program, program.readLink({ seed }).link, true);
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const { activity } = runtime;
    const move = activity && program.autoplay?.(activity.state, activity.context());
    if (!move) break;
    const { state } = activity;
    skip(move.after);
    runtime.tick();
    // Time may have made the move itself.
    if (activity.state === state) makeMove(move.intent);
    if (activity.asking) makeMove(answering(true));
    // The game may be waiting for a file.
    if (activity.state === state) await new Promise((resolve) => setTimeout(resolve));
  }
  if (runtime.activity?.progress !== 'over')
    throw new Error(`The autoplay of ${program.id} did not finish the game with seed ${seed}.`);
}

async function keyTimesOf(program: Program, machine: Machine): Promise<number[]> {
  const ignore = (): void => undefined;
  let now = 0;
  const host = {
    now: () => now,
    timeOfDay: () => '',
    today: () => '',
    newSeed: () => '',
    perform: ignore,
    store: new Store(memoryBackend(), ignore),
    files: () => SUPPLIED_FILES,
  };
  const runtime = new Runtime(host, machine);
  const times: number[] = [];
  const press = (intent: Intent): void => {
    // A move comes with no key, so one that means nothing stands for the work of looking it up.
    runtime.key({ key: 'F24', code: 'F24' });
    runtime.send(intent);
    runtime.picture();
  };
  for (let game = 0; times.length < TIMED_MOVES; game++)
    await playOut(
      runtime,
      program,
      `bench${game}`,
      (milliseconds) => (now += milliseconds),
      (intent) => times.push(timed(() => press(intent))),
    );
  return times;
}

async function keyTimes(): Promise<number[][]> {
  const times = [];
  for (const program of GAMES)
    for (const machine of MACHINES) times.push(await keyTimesOf(program, machine));
  return times;
}

/** The cabinet keeps its runtime to itself, so that is caught as it is next asked for a picture. */
function cabinetsRuntime(): Promise<Runtime> {
  const { prototype } = Runtime;
  const picture = Reflect.get(prototype, 'picture');
  return new Promise((resolve) => {
    prototype.picture = function () {
      prototype.picture = picture;
      resolve(this);
      return this.picture();
    };
    updateCabinet();
  });
}

function updateCabinet(): void {
  dispatchEvent(new Event('pageshow'));
}

/** For a page that has the cabinet on it too. Over the turns, every game meets every machine. */
async function playInCabinet(turn: number): Promise<void> {
  const runtime = await cabinetsRuntime();
  const program = itemAt(GAMES, Math.floor(turn / MACHINES.length) % GAMES.length);
  await playOut(
    runtime,
    program,
    newSeed(),
    (milliseconds) => window.probe.skip(milliseconds),
    (intent) => {
      runtime.send(intent);
      updateCabinet();
    },
  );
}

/** The page's clock is too coarse for one puzzle, so each figure is the mean of ten. */
function puzzleTimes(): number[] {
  const random = seededRandom('bench');
  return range(200).map(() => timed(() => range(10).forEach(() => generatePuzzle(random))) / 10);
}

/** Up to a change of digits and columns, every first line is one of these. */
const FIRST_LINES = ['1111', '1112', '1122', '1123', '1234'].map((line) =>
  Array.from(line, Number),
);

/** Every position before the second line, where most codes are left, and then 600 later ones. */
function hintTimes(): number[] {
  const random = seededRandom('bench');
  const code = (): number[] => range(4).map(() => 1 + random(8));
  const codes = range(8 ** 4).map((n) =>
    Array.from(n.toString(8).padStart(4, '0'), (digit) => Number(digit) + 1),
  );
  const afterOne = FIRST_LINES.flatMap((line) => codes.map((each) => cluesFrom(each, [line])));
  const positions = [
    [],
    ...new Map(afterOne.map((clues) => [JSON.stringify(clues), clues])).values(),
    ...range(600).map((n) => cluesFrom(code(), range(2 + (n % 2)).map(code))),
  ];
  return positions.map((clues) => timed(() => advise(8, clues)));
}

window.engines = { pairs, keyTimes, puzzleTimes, hintTimes, playInCabinet };
