import { expect, test } from 'vitest';
import { keyRows } from '../../../src/cabinet/inputs/touch/keyboard';
import { isTooSmall, needsPanelKeyboard } from '../../../src/cabinet/inputs/touch/need';
import { planOf } from '../../../src/cabinet/inputs/touch/view-plan';
import { machineNamed, programNamed } from '../../../src/runtime/catalogue';
import { Rig } from '../../support/rig';
import { MACHINE_IDS } from '../../support/play';
import { OWN_SCREENS, SITUATIONS } from '../../support/situations';

test.each(Object.entries({ ...SITUATIONS, ...OWN_SCREENS }))('%s can be touched', (_, reach) => {
  const rig = reach('z88');
  for (const machine of MACHINE_IDS) {
    const view = rig.on(machine).station.view();
    const { actions, list = [], keypad = [], buzzers = [], board, caption, text } = planOf(view);
    if (view.screen.closeUp && !view.screen.dialog)
      expect(`${caption} ${text}`).not.toMatch(/Enter|arrows|Press [A-Z]\b/);
    const items = [...actions, ...list, ...keypad, ...buzzers];
    const ids = [...items, ...(board?.pieces ?? [])].map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(items.some(({ intent, disabled }) => intent && !disabled)).toBe(true);
    const controls =
      view.screen.dialog?.buttons ??
      view.screen.nodes.filter((node) => node.intent && !node.disabled);
    // A finger opens a scratchpad by Notes.
    const wanted = controls.filter(({ id }) => !id.startsWith('pad-'));
    expect(ids).toEqual(expect.arrayContaining(wanted.map(({ id }) => id)));
  }
});

test('a narrow keyboard has the keys of a wide one, at most eight to a row', () => {
  for (const page of ['letters', 'signs', 'accents']) {
    const narrow = keyRows(page, false);
    expect(narrow.flat().sort()).toEqual(keyRows(page, true).flat().sort());
    expect(narrow.map((row) => row.length)).toEqual([8, 8, 8, 7]);
  }
});

test('only a very large screen needs no controls, and never for the Z88', () => {
  const wall = { width: 3840, height: 2160 };
  expect(isTooSmall(machineNamed('st'), { width: 360, height: 640 })).toBe(true);
  expect(isTooSmall(machineNamed('st'), wall)).toBe(false);
  expect(isTooSmall(machineNamed('z88'), wall)).toBe(true);
});

test('a kiosk can be set up on a large touch screen with no keyboard', () => {
  const finger = { isTouch: true, isKiosk: false, hasPad: false };
  const wall = { width: 1920, height: 1080 };
  expect(needsPanelKeyboard(finger, true, wall)).toBe(true);
  expect(needsPanelKeyboard(finger, false, wall)).toBe(false);
  expect(needsPanelKeyboard(finger, true, { width: 360, height: 640 })).toBe(false);
  expect(needsPanelKeyboard({ ...finger, isTouch: false }, true, wall)).toBe(false);
});

test('the start and the title ask a finger for no keys', () => {
  const { station } = new Rig('');
  station.launch(programNamed('blockbusters'), { boot: true });
  expect(planOf(station.view()).text).toBe('Starting. Touch to skip.');
  station.key({ key: 'Enter' });
  expect(planOf(station.view()).list[0].text).toContain('Be first to buzz, then answer.');
});

test("BASIC's last command and its reply are on lines of their own", () => {
  const rig = OWN_SCREENS.desktop('z88').click(/BASIC/);
  expect(planOf(rig.type('HELLO').press('Enter').station.view()).text).toBe('>HELLO\nMistake');
});

test('a gap is ringed for a finger only when a touched number would go into it', () => {
  const rig = new Rig('?game=arithmomania&seed=a').press('s');
  const ringed = () => planOf(rig.station.view()).board.pieces.filter(({ selected }) => selected);
  expect(ringed()).toEqual([]);
  rig.click('Row 2 column 2: empty');
  expect(ringed().map(({ id }) => id)).toEqual(['cell-4']);
});

test('a closed scratchpad can be read, and an open one is not repeated', () => {
  const rig = new Rig('?game=codebreaker&seed=a').press('.').type('no ones');
  const text = (): string => planOf(rig.station.view()).text;
  expect(text()).not.toContain('no ones');
  rig.press('ArrowDown', 'ArrowDown').type('a pair').press('Enter');
  expect(text()).toMatch(/\nNote\s1:\sno ones · Note\s3:\sa pair$/);
});

test("the help's table of keys keeps its rows and columns", () => {
  const { station } = new Rig('?game=codebreaker').press('F1').click('Controls');
  expect(planOf(station.view()).list[0].text).toContain(
    "← →\tchoose a column\n.\topen the line's scratchpad\n",
  );
});

test("a title's instructions keep their line breaks", () => {
  const { station } = SITUATIONS['codebreaker title']('st');
  expect(planOf(station.view()).list[0].text).toContain('in the wrong column\n');
});
