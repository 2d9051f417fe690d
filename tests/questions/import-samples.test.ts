import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isForHost } from '../../src/questions/question';
import { pairsOf, read } from './import-support';

const sample = (name, decisions) =>
  read(name, readFileSync(`tests/fixtures/misread/${name}`), decisions);
const answersOf = ({ questions }) => questions.map(({ answer }) => answer);

const SIX = [
  ['What A is the gas that makes up about one per cent of the air?', 'Argon'],
  ['What B is a solution that resists changes in pH?', 'Buffer'],
  ['What C speeds up a reaction, but is not used up?', 'Catalyst'],
  ['What D is the spreading of particles from high to low concentration?', 'Diffusion'],
  ['What E is the particle with a negative charge?', 'Electron'],
  ['What F separates sand from water, using paper and a funnel?', 'Filtration'],
];

test.each([
  ['numbered-brackets.txt'],
  ['numbered-dash.txt'],
  ['q-and-a.txt'],
  ['answer-lines.txt'],
  ['markdown-table.txt'],
  ['star.txt'],
  ['lettered-choices.txt', ['Brine', 'Base']],
  ['aiken.txt', ['Brine', 'Base']],
  ['gift.txt', ['Brine', 'Base']],
  ['answer-first-choices.csv', ['Brine', 'Base']],
  ['wayground.csv', ['Brine', 'Base']],
])('%s gives the same six questions', async (name, wrong) => {
  const reading = await sample(name);
  expect(pairsOf(reading)).toEqual(SIX);
  expect(reading.questions[1].wrong).toEqual(wrong);
  expect(reading).toMatchObject({ skipped: [], doubt: null });
});

const FIVE = ['Lima', 'Carbon dioxide', 'Charles Dickens', 'Été', 'Mars'];

test.each([
  ['key-option-a.csv', FIVE],
  ['key-with-bracket.csv', FIVE],
  ['key-words.csv', [...FIVE, 'Berlin']],
  ['kahoot-results.xlsx', ['Lima', 'Phobos', '4', '2']],
  ['anki-cards.txt', ['Lima', 'Water', '1000', '10³', '9']],
  ['anki-old.txt', ['Lima', 'Four', 'Mars']],
  ['anki-columns.txt', ['Lima', 'Mars']],
  ['quizlet-semicolons.txt', ['Osmosis', 'Cell', 'Enzyme', 'Atom']],
  ['opentdb-legacy.json', ['Canberra City']],
  ['ms-dos.csv', ['Hugo', 'Café', '100']],
  ['windows-1250.csv', ['Łódź', 'Dvořák']],
])('%s has the answers %j, and no markup', async (name, answers) => {
  const reading = await sample(name);
  expect(answersOf(reading)).toEqual(answers);
  expect(reading.skipped).toEqual([]);
  expect(pairsOf(reading).join()).not.toMatch(/[<>&%+\\]|\[sound/);
});

test('other right answers are kept', async () => {
  const forms = async (name) => (await sample(name)).questions.map((each) => each.alternatives);
  expect(await forms('alternatives.csv')).toEqual([['Holland', 'Nederland'], ['CO2']]);
  expect((await forms('kahoot-results.xlsx'))[1]).toEqual(['Deimos']);
});

test('a science quiz loses no row', async () => {
  expect((await sample('science.csv')).questions).toHaveLength(14);
});

test('a pair that looks like headings, far down a list, is one more pair', async () => {
  const { questions, skipped, titles } = await sample('opposites.csv');
  expect([questions.length, titles]).toEqual([33, [1]]);
  expect(skipped).toMatchObject([{ reason: 'true/false' }]);
});

test('cells read as the sheet shows them', async () => {
  expect(answersOf(await sample('money.xlsx'))).toEqual(
    expect.arrayContaining(['£2.50', '33%', '007', '3.14', '2:30 PM', '20 July 1969']),
  );
  expect(answersOf(await sample('number-formats.xlsx')).slice(20)).toEqual([
    '0.33',
    '3.00E+08',
    '£2.50',
    '5.0 km',
    '2.50 €',
    '2 3/4',
    '25%',
    '3/4',
    '20/07/1969',
    '3.0 m/s',
  ]);
});

test('every sheet is read, and any can be chosen', async () => {
  expect((await sample('rounds.xlsx')).questions).toHaveLength(30);
  expect((await sample('rounds.xlsx', { sheets: [1] })).questions).toHaveLength(10);
});

test('bare words make cues for a host, which follow a changed word', async () => {
  const reading = await sample('words-only.txt');
  expect(answersOf(reading)).toEqual(SIX.map(([, answer]) => answer));
  expect(reading.questions.every(isForHost)).toBe(true);
  expect(reading.doubt).toMatch(/host/);
  const edits = { '0:1': { question: reading.questions[1].text, answer: 'zinc', wrong: '' } };
  expect((await sample('words-only.txt', { edits })).questions[1].text).toMatch(
    /^What 'Z' is word 2/,
  );
});

// Model-written without sight of the readers, with what a careful person would read from each.
describe('lists as teachers have them', () => {
  const EXPECTED = JSON.parse(readFileSync('tests/fixtures/lists.json', 'utf8'));
  const bare = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

  test.each(Object.entries(EXPECTED))('%s', async (name, expected) => {
    const reading = await read(name, readFileSync(`tests/fixtures/lists/${name}`));
    const needingChoices = reading.skipped
      .filter(({ reason }) => reason === 'needs its choices')
      .map(({ question }) => bare(question));
    const found = reading.questions.map((each) => [isForHost(each) ? '' : each.text, each.answer]);
    expect(found.map((pair) => pair.map(bare)).sort()).toEqual(
      expected
        .map((pair) => pair.map(bare))
        .filter(([question]) => !needingChoices.includes(question))
        .sort(),
    );
  });
});

test.each([
  [
    'commas in prose',
    'We walked to the shop in the rain, but it was shut for the day\nThe cat sat on the old mat, and then it went to sleep\n',
    /divided wrongly|does not read/,
  ],
  [
    'accents in an unknown code page',
    Buffer.from('Question,Answer\nWho\xa4s it?,M\xb6\xbd\n', 'latin1'),
    /accents/,
  ],
])('a weak reading is never silent: %s', async (_, content, doubt) => {
  expect((await read('pasted', content)).doubt).toMatch(doubt);
});
