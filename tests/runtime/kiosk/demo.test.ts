import { expect, it } from 'vitest';
import { MACHINES } from '../../../src/machines';
import { programNamed } from '../../../src/runtime/catalogue';
import { Demo, desktopPicture } from '../../../src/runtime/kiosk/demo';
import { changeOptions, readOptions } from '../../../src/runtime/kiosk/options';
import { Runtime } from '../../../src/runtime/runtime';
import { EXIT } from '../../../src/ui/intents';
import { Bench } from '../../support/bench';

function kiosk(options) {
  const bench = new Bench('');
  bench.isKiosk = true;
  changeOptions(bench.store, options);
  return [bench.host, readOptions(bench.store)];
}

it.each(MACHINES)('the placard of the $name shows the desktop that a visitor finds', (machine) => {
  const [host, options] = kiosk({ withheldGames: ['blockbusters'] });
  const visitors = new Runtime(host, machine);
  visitors.send(EXIT);
  const shown = desktopPicture(machine, host, options);
  expect(shown).toEqual(visitors.picture());
  expect(shown).not.toEqual(desktopPicture(machine, ...kiosk({})));
});

it.each(MACHINES)('nothing withheld lies behind a demonstration on the $name', (machine) => {
  const withheld = kiosk({ withheldGames: ['blockbusters', 'codebreaker'] });
  const { disk } = new Demo(programNamed('arithmomania'), machine, ...withheld).runtime.session;
  expect([disk.programs.map(({ card }) => card.id), disk.files]).toEqual([['arithmomania'], []]);
});

it('a demonstration asks nothing from a withheld file', () => {
  const withheld = kiosk({ withheldFiles: ['STANDARD.DAT'] });
  const { runtime } = new Demo(programNamed('blockbusters'), MACHINES[0], ...withheld);
  const state = JSON.stringify(runtime.activity.state);
  expect(state).toContain('.DAT');
  expect(state).not.toContain('STANDARD.DAT');
});
