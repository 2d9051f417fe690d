import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatAddress, parseAddress } from '../../src/runtime/address';
import { Rig } from '../support/rig';
import { forAll, IMPOSSIBLE_PUZZLE } from '../support/play';
import { AUTHORS_PUZZLE } from '../support/situations';

it.each([
  ['codebreaker', 'z88'],
  ['blockbusters', 'st'],
  ['arithmomania', 'amiga'],
])('%s opens on the %s unless told otherwise', (game, machine) => {
  expect(new Rig(`?game=${game}`).station.machine.id).toBe(machine);
  expect(new Rig(`?game=${game}&machine=ST`).station.machine.id).toBe('st');
});

it.each([
  ['?game=chess', /no game called “chess”.*codebreaker/],
  [`?game=${'x'.repeat(500)}`, /^.{20,140}$/],
  ['?game=codebreaker&machine=c64', /no machine called “c64”.*z88/],
  ['?game=codebreaker&seed=a&level=9', /4 to 8/],
  ['?puzzle=', /cannot be read/],
  ['?puzzle=samsasmadasm,2,1,2,7,5', /cannot be read/],
  ['?puzzle=samsasmadasx,2,1,2,7,5,12', /cannot be read/],
  ['?puzzle=samsasmadasm,2,1,2,7,5,1.5', /cannot be read/],
  [`?puzzle=${IMPOSSIBLE_PUZZLE}`, /no solution/],
  [`?game=blockbusters&puzzle=${AUTHORS_PUZZLE}`, /takes no puzzle/],
  ['?seed=a', /needs a game/],
  ['?game=editor&seed=a', /takes no seed/],
  ['?game=codebreaker&level=8', /level needs a seed/],
  ['?game=blockbusters&file=CHESS.DAT', /file needs a seed/],
  ['?game=blockbusters&seed=a&file=!!!', /letters or digits/],
  ['?kiosk=yes', /kiosk=1/],
])('bad value %# gets one short message', (query, message) => {
  expect(parseAddress(query).problems).toEqual([expect.stringMatching(message)]);
});

it('keeps the good values beside a bad one', () => {
  const { address } = parseAddress('?game=codebreaker&machine=c64&seed=a');
  expect([address.program.id, address.machine, address.link]).toEqual([
    'codebreaker',
    null,
    { seed: 'a' },
  ]);
});

it('writes a puzzle link as it is published', () => {
  const query = `?game=arithmomania&machine=z88&puzzle=${AUTHORS_PUZZLE}&kiosk=1`;
  expect(formatAddress(parseAddress(query).address)).toBe(query);
});

it('carries any text as a seed', () => {
  forAll(fc.oneof(fc.string(), fc.string({ unit: 'grapheme' })), (seed) => {
    const address = { ...parseAddress('?game=blockbusters').address, link: { seed } };
    expect(parseAddress(formatAddress(address)).address.link).toEqual({ seed });
  });
});
