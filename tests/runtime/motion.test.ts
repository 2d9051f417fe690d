import { expect, test } from 'vitest';
import { rect } from '../../src/display/geometry';
import { motionFaults } from '../support/motion-faults';
import { MACHINE_IDS } from '../support/play';
import { Rig } from '../support/rig';

const blank = (ink) => (node) => ({
  kind: 'art',
  id: node.id,
  name: '',
  rect: node.rect,
  draw: (brush) => brush.fill({ ...node.rect, x: 0, y: 0 }, ink),
});

/** The editor, which has no clock, with a motion that starts when WRITE FILE is chosen. */
function moving(motion, machine = 'st') {
  const rig = new Rig(`?game=editor&machine=${machine}`, { moves: true });
  const { activity } = rig.station;
  const view = activity.view.bind(activity);
  activity.view = (area) => ({
    ...view(area),
    motions: rig.state.screen === 'write' ? [{ id: 'test', milliseconds: 2000, ...motion }] : [],
  });
  rig.station.isBlinking = false;
  return rig.press('4');
}

const HIDING = { pose: () => null, beats: [{ at: 500, cue: 'chime' }] };

test('a motion changes only paint, is heard once, and then draws no more frames', () => {
  const [rig, still] = [moving(HIDING), moving({})];
  expect(rig.png().data.equals(still.png().data)).toBe(false);
  for (const each of [rig, still]) each.wait(1000).type('Who?').wait(1000);
  expect([rig.text, rig.state]).toEqual([still.text, still.state]);
  expect(rig.png().data.equals(still.png().data)).toBe(true);
  expect(rig.cues.filter((cue) => cue === 'chime')).toHaveLength(1);
  expect(rig.station.nextChange()).toBe(Infinity);
});

test('it goes on from where it was on another machine', () => {
  const rig = moving(HIDING).wait(1900).on('z88');
  const hidden = rig.png().data;
  expect(rig.wait(100).png().data.equals(hidden)).toBe(false);
  expect(rig.station.nextChange()).toBe(Infinity);
});

test('reduced motion gives the end picture at once, with no beats', () => {
  const [rig, still] = [moving(HIDING), moving({})];
  rig.station.reducedMotion = true;
  rig.station.invalidate();
  expect(rig.png().data.equals(still.png().data)).toBe(true);
  expect(rig.wait(3000).cues).not.toContain('chime');
});

test.each(MACHINE_IDS)('the %s has its own fade and wipe', (machine) => {
  for (const entrance of ['fade', 'wipe']) {
    const rig = moving({ entrance }, machine);
    const pictures = [0, 200, 400].map((pause) => rig.wait(pause).png().data.toString('base64'));
    expect(new Set(pictures).size).toBe(3);
    expect(motionFaults(rig)).toEqual([]);
  }
});

test.each([
  ['flash more than', { pose: (node, at) => blank(at % 240 < 120 ? 'shine' : 'shadow')(node) }],
  ['does not come to rest', { milliseconds: Infinity }],
  ['has moved', { pose: (node) => ({ ...node, rect: rect(0, 0, 8, 8) }) }],
  [
    'outside',
    {
      pose: (node) => ({
        ...blank('text')(node),
        draw: (brush) => brush.fill(rect(-1, 0, 2, 2), 'text'),
      }),
    },
  ],
])('the matrix notices "%s"', (fault, motion) => {
  expect(motionFaults(moving(motion)).join('\n')).toContain(fault);
});
