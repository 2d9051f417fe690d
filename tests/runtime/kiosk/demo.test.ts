import { expect, it } from 'vitest';
import { programNamed } from '../../../src/runtime/catalogue';
import { Demo, desktopPicture } from '../../../src/runtime/kiosk/demo';
import { changeOptions, readOptions } from '../../../src/runtime/kiosk/options';
import { Station } from '../../../src/runtime/station';
import { EXIT } from '../../../src/ui/intents';
import { Rig } from '../../support/rig';
import { MACHINES } from '../../support/catalogue';

function kiosk(options) {
  const rig = new Rig('');
  rig.isKiosk = true;
  changeOptions(rig.store, options);
  return [{ ...rig.host, rig }, readOptions(rig.store)];
}

function leaveTitle(demo, host) {
  host.rig.time = demo.beginsAt;
  demo.step();
}

it('a demonstration opens with its title and tune', () => {
  const [host, options] = kiosk({});
  const demo = new Demo(programNamed('codebreaker'), MACHINES[0], host, options);
  host.rig.time += 12_000;
  demo.step();
  expect([demo.station.view().screen.turn, host.rig.effects.at(-1).type]).toEqual([
    'title',
    'tune',
  ]);
  leaveTitle(demo, host);
  expect([demo.station.view().screen.turn === 'title', demo.isOver]).toEqual([false, false]);
});

it.each(MACHINES)('the placard of the $name shows the desktop that a visitor finds', (machine) => {
  const [host, options] = kiosk({ withheldGames: ['blockbusters'] });
  const visitors = new Station(host, machine);
  visitors.send(EXIT);
  const shown = desktopPicture(machine, host, options);
  expect(shown).toEqual(visitors.picture());
  expect(shown).not.toEqual(desktopPicture(machine, ...kiosk({})));
});

it.each(MACHINES)('nothing withheld lies behind a demonstration on the $name', (machine) => {
  const withheld = kiosk({ withheldGames: ['blockbusters', 'codebreaker'] });
  const { disk } = new Demo(programNamed('arithmomania'), machine, ...withheld).station.session;
  expect([disk.programs.map(({ card }) => card.id), disk.files]).toEqual([['arithmomania'], []]);
});

it('a demonstration asks nothing from a withheld file', () => {
  const withheld = kiosk({ withheldFiles: ['STANDARD.DAT'] });
  const demo = new Demo(programNamed('blockbusters'), MACHINES[0], ...withheld);
  leaveTitle(demo, withheld[0]);
  const state = JSON.stringify(demo.station.activity.state);
  expect(state).toContain('.DAT');
  expect(state).not.toContain('STANDARD.DAT');
});
