import { expect, test } from 'vitest';
import { formatAddress, parseAddress } from '../../src/runtime/address';
import { machineNamed, programNamed } from '../../src/runtime/catalogue';
import { changeOptions } from '../../src/runtime/kiosk/options';
import { Navigation } from '../../src/runtime/navigation';
import { Rig } from '../support/rig';

function navigating(query) {
  const rig = new Rig('?game=codebreaker');
  const navigation = new Navigation(rig.host, rig.station);
  const goTo = (to) => navigation.goTo(parseAddress(to).address, true);
  const address = () => formatAddress({ ...navigation.place, kiosk: false });
  goTo(query);
  return { rig, navigation, goTo, address };
}

test.each([
  '',
  '?machine=amiga',
  '?game=blockbusters',
  '?game=blockbusters&machine=st',
  '?game=codebreaker&machine=amiga&seed=oak',
])('the address "%s" leads to a place with that address', (query) => {
  expect(navigating(query).address()).toBe(query);
});

test('each game goes to its home until a machine is chosen, and then stays there', () => {
  const { rig, navigation, address } = navigating('?game=codebreaker');
  navigation.chooseProgram(programNamed('arithmomania'));
  expect([rig.station.machine.id, address()]).toEqual(['amiga', '?game=arithmomania']);
  navigation.chooseMachine(machineNamed('z88'));
  navigation.chooseProgram(programNamed('blockbusters'));
  expect(address()).toBe('?game=blockbusters&machine=z88');
  navigation.chooseProgram(programNamed('arithmomania'), machineNamed('amiga'));
  navigation.playFile('STANDARD.DAT');
  expect([rig.station.machine.id, rig.state.round.file]).toEqual(['st', 'STANDARD.DAT']);
});

test('a kiosk leaves what it withholds, and no way leads back to it', () => {
  const { rig, navigation, goTo, address } = navigating('?game=codebreaker');
  rig.isKiosk = true;
  changeOptions(rig.store, { withheldGames: ['codebreaker'], withheldMachines: ['z88'] });
  navigation.keepToOffer();
  expect([rig.station.isOn, rig.station.machine.id]).toEqual([false, 'st']);
  navigation.chooseProgram(programNamed('codebreaker'));
  goTo('?game=editor&machine=z88');
  expect(address()).toBe('');
  goTo('?game=arithmomania&machine=z88');
  navigation.chooseMachine(machineNamed('z88'));
  expect([rig.station.machine.id, address()]).toEqual(['amiga', '?game=arithmomania']);
});
