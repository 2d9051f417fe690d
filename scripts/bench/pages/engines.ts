// Times what cannot be seen from outside the built site, from the same source in the same browser.
import { range } from '../../../src/common/lists';
import { seededRandom } from '../../../src/common/random';
import { generatePuzzle } from '../../../src/games/arithmomania/generator';
import { advise, cluesFrom } from '../../../src/games/codebreaker/solver';
import { MACHINES } from '../../../src/machines';
import { GAMES } from '../../../src/runtime/catalogue';
import { Runtime } from '../../../src/runtime/runtime';
import { memoryBackend } from '../../../src/runtime/storage/backend';
import { Store } from '../../../src/runtime/storage/store';
import { SUPPLIED_FILES } from '../../../src/runtime/supplied-files';

/** For each game, the keys that reach its main screen, and the keys to time there. */
const KEYS: Record<string, [string[], string[]]> = {
  codebreaker: [
    [...'1122', 'Enter', ...'3344', 'Enter'],
    ['1', 'Backspace'],
  ],
  blockbusters: [
    ['Enter', 'Enter', 'q'],
    ['a', 'Backspace'],
  ],
  arithmomania: [['s'], ['5', 'Backspace', 'ArrowRight']],
};

function timed(action: () => void): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

function keyTimes(): number[][] {
  const ignore = (): void => undefined;
  return GAMES.flatMap((program) =>
    MACHINES.map((machine) => {
      const store = new Store(memoryBackend(), ignore);
      const host = {
        now: () => 0,
        timeOfDay: () => '',
        today: () => '',
        newSeed: () => '',
        perform: ignore,
        store,
        files: () => SUPPLIED_FILES,
      };
      const runtime = new Runtime(host, machine);
      const press = (key: string): void => {
        runtime.key({ key, code: `Key${key.toUpperCase()}` });
        runtime.picture();
      };
      const [opening = [], keys = []] = KEYS[program.id] ?? [];
      runtime.open(program, { seed: 'bench' });
      opening.forEach(press);
      return range(300).map((n) => timed(() => press(keys[n % keys.length] ?? '')));
    }),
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

Object.assign(window, { engines: { keyTimes, puzzleTimes, hintTimes } });
