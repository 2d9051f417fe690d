import { expect, test } from 'vitest';
import { detailOf, isStatusNews } from '../../../src/cabinet/screen/announcer';
import { Rig } from '../../support/rig';
import { AUTHORS_PUZZLE } from '../../support/situations';

function heard(rig, act) {
  const before = rig.station.view();
  act(rig);
  const view = rig.station.view();
  return [isStatusNews(before, view) ? view.screen.status : '', detailOf(before, view)]
    .join(' ')
    .trim();
}

const table = () => new Rig(`?game=arithmomania&puzzle=${AUTHORS_PUZZLE}`).press('s');

test('a repeated result is announced, and a clock is not', () => {
  const rig = table().press('1', 'c');
  expect(heard(rig, () => rig.press('c'))).toContain('1 of your numbers is right');
  expect(heard(rig, () => rig.wait(3000))).toBe('');
  const short = new Rig('?game=codebreaker').press('Enter');
  expect(heard(short, () => short.press('Enter'))).toContain('four digits');
  const asking = new Rig('?game=blockbusters').press('Enter', 'Enter');
  expect(heard(asking, () => asking.wait(3000))).toBe('');
});

test('the cursor, a filled cell and a dialog are announced', () => {
  const rig = table();
  expect(heard(rig, () => rig.press('ArrowDown'))).toContain('Row 2 column 1: empty');
  expect(heard(rig, () => rig.press('4'))).toContain('Row 2 column 1: 4');
  expect(heard(rig, () => rig.press('Ctrl+s'))).toMatch(/scores/i);
});
