import { statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MACHINES } from '../../src/machines';
import { frameOf } from '../../src/machines/amiga/workbench';
import { PROGRAMS } from '../../src/runtime/catalogue';
import { changeOptions } from '../../src/runtime/kiosk/options';
import { CLOSE_MENU } from '../../src/ui/intents';
import { Bench, centreOf } from '../support/bench';
import { colourFaults, layoutFaults } from '../support/layout-faults';
import { openMenuByKeys, usableMenus } from '../support/reach-faults';
import { OWN_SCREENS } from '../support/situations';

const desktopOf = (machine) => OWN_SCREENS.desktop(machine);
const running = (bench) => bench.runtime.activity?.program.id;

describe.each(MACHINES.map(({ id }) => id))('on the %s', (machine) => {
  test.each(Object.keys(OWN_SCREENS))('the %s and its menus fit, in true colours', (name) => {
    const bench = OWN_SCREENS[name](machine);
    const faults = [...layoutFaults(bench), ...colourFaults(bench)];
    for (const menu of usableMenus(bench).keys()) {
      faults.push(...layoutFaults(openMenuByKeys(bench, menu)));
      bench.runtime.send(CLOSE_MENU);
    }
    expect(faults).toEqual([]);
  });

  test.each(PROGRAMS.map(({ id, name }, index) => [id, name, index]))(
    '%s starts from the desktop by keys and by clicks',
    (id, name, index) => {
      const step = machine === 'z88' ? 'ArrowDown' : 'ArrowRight';
      expect(running(desktopOf(machine).press(...Array(index).fill(step), 'Enter'))).toBe(id);

      const bench = desktopOf(machine).click(name);
      if (!running(bench)) bench.click(name);
      expect(running(bench)).toBe(id);
    },
  );

  test('a game that was left is resumed, with its clock stopped meanwhile', () => {
    const bench = new Bench(`?game=codebreaker&machine=${machine}`).type('12').wait(5000);
    bench.press('Ctrl+e').wait(60_000).press('Enter').wait(500);
    expect(bench.text).toContain('Column 2: 2');
    expect(bench.text).toContain('00:05');
  });

  test.each(PROGRAMS)('the boot to $name lasts at most three seconds', (program) => {
    const bench = desktopOf(machine);
    bench.documents.clear();
    bench.runtime.launch(program, { boot: true });
    expect(bench.wait(1000).text).toBe('');
    expect(colourFaults(bench)).toEqual([]);
    expect(bench.wait(2000).text).not.toBe('');
  });

  test.each([
    ['a key', (bench) => bench.press('Enter')],
    ['a click', (bench) => bench.clickAt({ x: 160, y: 60 })],
  ])('%s skips the boot, and is not taken as a move', (_, input) => {
    const bench = desktopOf(machine);
    bench.runtime.launch(PROGRAMS[1], { boot: true });
    expect(input(bench).isEnabled('Play')).toBe(true);
  });

  test('Switch off leads to the front page', () => {
    expect(desktopOf(machine).press('Ctrl+e').runtime.isOn).toBe(false);
  });
});

test.each(['st', 'amiga'])('a question file opens in Blockbusters on the %s', (machine) => {
  const bench = desktopOf(machine).click('STANDARD.DAT', 'STANDARD.DAT');
  expect(bench.state.round.file).toBe('STANDARD.DAT');
});

test("the ST's menus drop as the pointer touches them", () => {
  const bench = desktopOf('st');
  bench.runtime.pointer.move(centreOf(bench.find('File menu').rect));
  expect(bench.click('Show Info...').text).toContain('A program.');
});

describe('Workbench', () => {
  const deskOf = (bench) => bench.runtime.session.desk;
  const game = () => new Bench('?game=arithmomania');
  const pull = ({ runtime: { pointer } }, from, to) => (
    pointer.down(from, 'left'),
    pointer.move(to)
  );

  test('a window moves when it is dropped, and stays on the screen', () => {
    const bench = game();
    pull(bench, { x: 200, y: 26 }, { x: 240, y: 200 });
    expect(frameOf(deskOf(bench), 'program')).toMatchObject({ x: 12, y: 22 });
    bench.runtime.pointer.up({ x: 240, y: 200 }, 'left');
    expect(frameOf(deskOf(bench), 'program')).toMatchObject({ x: 52, y: 256 - 221 });
    expect(bench.click('New').isEnabled('Start')).toBe(true);
  });

  test('the right button cancels a drag', () => {
    const bench = game();
    pull(bench, { x: 200, y: 26 }, { x: 240, y: 30 });
    bench.runtime.pointer.down({ x: 240, y: 30 }, 'right');
    bench.runtime.pointer.up({ x: 240, y: 30 }, 'left');
    expect(frameOf(deskOf(bench), 'program')).toMatchObject({ x: 12, y: 22 });
  });

  test('windows go inactive, change depth and close, and a key brings the game back', () => {
    const bench = game();
    const barPen = () => bench.runtime.picture().framebuffer.at(300, 26);
    const topWindow = () => bench.runtime.view().scene.layers.at(-1).id;
    expect(barPen()).toBe(3);
    bench.click('Cabinet disk', 'Cabinet disk');
    expect([barPen(), topWindow()]).toEqual([0, 'disk']);
    expect([bench.click(/Depth of Cabinet/) && topWindow()]).toEqual(['program']);
    bench.click(/Depth of Arithmomania/).press('n');
    expect([barPen(), topWindow(), bench.isEnabled('Start')]).toEqual([3, 'program', true]);
    expect(running(bench.click('Close Arithmomania'))).toBeUndefined();
  });
});

describe("Code-Breaker's rule 7: the score file and the BASIC prompt", () => {
  const enter = (bench, ...lines) =>
    lines.reduce((each, line) => each.type(line).press('Enter'), bench);
  const scores = (bench) => bench.documents.get('records/codebreaker')?.data.players;
  const withScores = () => {
    const bench = new Bench('?game=codebreaker').press('p').type('Ann').press('Enter');
    return enter(bench, bench.state.game.code.join('')).press('F4', 'b');
  };

  test('the first boot types GOTO 9999, and later boots do not', () => {
    const bench = desktopOf('z88');
    const typedAtBoot = () => {
      const { machine, session } = bench.runtime;
      return machine
        .boot(session.disk.programs[0], session.disk)
        .at(-1)
        .scene.layers[0].parts.map(({ name }) => name)
        .join();
    };
    expect(typedAtBoot()).toContain('>GOTO 9999\nCBDATA created');
    bench.runtime.launch(PROGRAMS[0], { boot: true });
    expect(scores(bench)).toEqual([]);
    expect(typedAtBoot()).not.toContain('GOTO');
  });

  test.each([[['run']], [['LOAD "CB1"', 'RUN']], [['chain"cb1"']]])(
    '%j starts the game',
    (lines) => {
      expect(running(enter(withScores(), ...lines))).toBe('codebreaker');
    },
  );

  test('GOTO 9999 asks before it wipes the scores', () => {
    const bench = enter(withScores(), 'GOTO 9999');
    expect(bench.text).toContain('Wipe every score in CBDATA (Y/N)?');
    expect(scores(enter(bench, 'N'))).toHaveLength(1);
    expect(scores(enter(bench, 'GOTO 9999', 'y'))).toEqual([]);
  });

  test.each([
    ['HELLO', 'Mistake'],
    ['GOTO 10', 'No such line'],
    ['GOTO X', 'Syntax error'],
    ['LOAD "CB2"', 'File not found'],
    ['LOAD "CB1', 'Missing "'],
    ['LOAD CB1', 'No such variable'],
    ['*CAT', 'Bad command'],
  ])('%s answers %s', (line, error) => {
    const bench = enter(withScores(), line);
    expect(bench.runtime.view().screen.status).toBe(error);
    expect(layoutFaults(bench)).toEqual([]);
  });
});

test("the Z88's diamond and square keys latch, and show in the OZ window", () => {
  const bench = new Bench('?game=codebreaker');
  const rowFour = () => {
    const { framebuffer } = bench.runtime.picture();
    return Array.from({ length: 64 }, (_, n) =>
      framebuffer.at(624 + (n % 8), 32 + (n >> 3)),
    ).includes(1);
  };
  expect(rowFour()).toBe(false);
  bench.runtime.caseKey('Diamond');
  expect(rowFour()).toBe(true);
  bench.runtime.caseKey('s');
  expect([rowFour(), bench.state.dialog.kind]).toEqual([false, 'scores']);
  for (const key of ['Square', 'a']) bench.runtime.caseKey(key);
  expect(running(bench)).toBe('arithmomania');
});

test('a key held since before the question does not type into the answer', () => {
  const bench = new Bench('?game=blockbusters').press('Enter', 'p', 'Enter', 'q').wait(1000);
  bench.runtime.key({ key: 'p', code: 'KeyP', repeat: true });
  expect(bench.state.typed).toBe('');
});

describe.each([
  ['an Amiga requester', () => new Bench('?game=blockbusters&machine=amiga'), 'dialog:window-bar'],
  ["the ST's window", () => desktopOf('st'), 'bar'],
])('%s', (_, open, handle) => {
  const barOf = (bench) => bench.parts.find(({ id }) => id === handle).rect;
  const pull = (bench, by) => {
    const from = centreOf(barOf(bench));
    const to = { x: from.x + by.x, y: from.y + by.y };
    bench.runtime.pointer.down(from, 'left');
    bench.runtime.pointer.move(to);
    return () => bench.runtime.pointer.up(to, 'left');
  };

  test('is dragged as an outline, and moves when it is dropped', () => {
    const bench = open();
    const [before, text] = [barOf(bench), bench.text];
    const there = { x: before.x - 30, y: before.y + 9 };
    const drop = pull(bench, { x: -30, y: 9 });
    expect(barOf(bench)).toEqual(before);
    expect(bench.parts.at(-1)).toMatchObject({ id: 'outline', rect: there });
    drop();
    expect([barOf(bench), bench.text]).toEqual([{ ...before, ...there }, text]);
    expect(bench.parts.at(-1).id).not.toBe('outline');
  });

  test.each([-900, 900])('stays whole and clear of the menus when pulled by %d', (far) => {
    const bench = open();
    pull(bench, { x: far, y: far })();
    expect(layoutFaults(bench)).toEqual([]);
    expect(barOf(bench).y).toBeGreaterThanOrEqual(11);
  });
});

describe('after a change of machine', () => {
  test('the disk that was left open is not over the game', () => {
    const bench = new Bench('?game=arithmomania').press('F4').on('st');
    bench.runtime.launch(PROGRAMS[0]);
    expect(bench.on('amiga').runtime.view().scene.layers.at(-1).id).toBe('program');
  });

  test("one desktop's menu does not take the keys of another", () => {
    const bench = desktopOf('amiga').press('F10', 'ArrowRight').on('z88');
    expect(running(bench.press('Enter'))).toBeDefined();
  });
});

test("a question file's size is that of its export, and it is listed only if it can be played", () => {
  const bench = desktopOf('st');
  const { session } = bench.runtime;
  expect(session.disk.files[0].size().bytes).toBe(statSync('assets/questions/STANDARD.DAT').size);
  bench.isKiosk = true;
  changeOptions(bench.store, { withheldGames: ['blockbusters'] });
  expect(session.disk.files).toEqual([]);
});
