import { expect, test } from 'vitest';
import { winningPath } from '../../src/games/blockbusters/board';
import {
  DAILY,
  gameOf,
  giveRight,
  playDaily,
  quiz,
  winGame,
} from '../support/blockbusters-situations';
import { kindsOfMotion, restartMotions } from '../support/motion-faults';
import { Rig } from '../support/rig';

function poseAt({ station, time }, elapsed) {
  const { screen } = station.view();
  return station.motions.poseOf(screen, time + elapsed, 40) ?? { nodes: screen.nodes, moved: [] };
}

test.each([
  ['a first question', () => quiz(), ['deal', 'pulse']],
  ['a buzz', () => quiz().press('q'), ['deal']],
  ['a random pick', () => quiz().press('n'), ['deal', 'spin']],
  ['a won cell', () => giveRight(quiz().press('q')), ['turn']],
  ['six seconds left', () => quiz().wait(9500), ['deal', 'pulse']],
  ['five seconds left', () => quiz().wait(10_500), ['deal', 'pulse', 'hurry']],
  ['a win', () => winGame(quiz()), ['win', 'turn']],
  ['a lost daily', () => playDaily(new Rig(DAILY), '----'), ['loss', 'turn']],
])('%s has its motions', (_name, situation, kinds) => {
  expect(kindsOfMotion(situation())).toEqual(kinds);
});

test('the light goes between the names, and rests on whoever must answer', () => {
  const rig = quiz().press('n');
  restartMotions(rig);
  const litAt = (elapsed) =>
    poseAt(rig, elapsed).nodes.find(({ id, ink }) => id.startsWith('name-') && ink === 'tile').id;
  const [chosen, other] = gameOf(rig).phase.side === 'blue' ? [0, 1] : [1, 0];
  expect([0, 200, 400, 600, 900, 1200].map(litAt)).toEqual(
    [other, chosen, other, chosen, other, chosen].map((seat) => `name-${seat}`),
  );
});

test('the winning path comes to rest from its first link to its last', () => {
  const rig = winGame(quiz());
  restartMotions(rig);
  const path = winningPath(gameOf(rig).owners, 'blue');
  const restsAt = (cell, elapsed = 0) =>
    poseAt(rig, elapsed).moved.includes(`cell-${cell}`) ? restsAt(cell, elapsed + 40) : elapsed;
  const times = path.map((cell) => restsAt(cell));
  expect(times.slice(1).filter((time, link) => time <= times[link])).toEqual([]);
});

test('the way on from an ending is the widest button, and has Enter', () => {
  for (const rig of [winGame(quiz()), playDaily(new Rig(DAILY), '----')]) {
    const [first, second] = rig.station
      .view()
      .screen.nodes.filter(({ kind, disabled }) => kind === 'button' && !disabled);
    expect([first.keys, first.rect.width > 1.5 * second.rect.width]).toEqual([['Enter'], true]);
  }
});
