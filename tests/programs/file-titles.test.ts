import { describe, expect, test } from 'vitest';
import { SUPPLIED_FILES } from '../../src/runtime/catalogue';
import { MACHINE_IDS, question, stored } from '../support/play';
import { Rig } from '../support/rig';

test('every supplied file has a title', () => {
  expect(SUPPLIED_FILES.filter((file) => !file.title())).toEqual([]);
});

describe.each(MACHINE_IDS)('the file selector of the %s', (machine) => {
  const documents = () =>
    new Map([
      ...stored('file/GASES.DAT', { title: 'Year 9: gases', questions: [] }, 2),
      ...stored('file/PLAIN.DAT', { questions: [question('A'), question('B')] }),
    ]);

  test.each([
    ['blockbusters', []],
    ['editor', ['1']],
  ])('says what a file is about in %s', (game, keys) => {
    const rig = new Rig(`?game=${game}&machine=${machine}`, { documents: documents() });
    expect(rig.press(...keys).click('MUSIC.DAT').text).toContain('Music, classical to pop');
    expect(rig.click('GASES.DAT').text).toContain('Year 9: gases');
    expect(rig.click('PLAIN.DAT').text).toContain('2 questions');
  });
});
