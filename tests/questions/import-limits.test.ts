import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { read, xlsx } from './import-support';

const sums = (count) =>
  `Question,Answer\n${Array.from({ length: count }, (_, n) => `What is ${n} + 1?,${n + 1}\n`).join('')}`;

test('50,000 questions are read, and one more is refused', async () => {
  expect((await read('sums.csv', sums(50_000))).questions).toHaveLength(50_000);
  await expect(read('sums.csv', sums(50_001))).rejects.toThrow(/50,000/);
});

test.each([
  ['big.csv', Buffer.alloc(10 * 2 ** 20 + 1, 'a'), /10 MB/],
  ['empty.csv', ' \n', /empty/],
  ['paper.csv', '%PDF-1.7', /PDF/],
  ['old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /\.xls/],
  ['noise.dat', Buffer.alloc(500, 1), /binary/],
  ['deck.apkg', zipSync({ 'collection.anki2': new Uint8Array(9) }), /an archive/],
  ['deep.json', '['.repeat(1e6) + ']'.repeat(1e6), /nested too deeply/],
  ['deep.html', '<div>'.repeat(1e5), /nested too deeply/],
  [
    'wide.json',
    JSON.stringify({
      question: 'Who?',
      ...Object.fromEntries(Array.from({ length: 20_000 }, (_, n) => [`k${n}`, ['a']])),
    }),
    /too many columns/,
  ],
  [
    'story.txt',
    'It was late when we came home.\n\nNobody had fed the cat that day.\n',
    /ordinary text/,
  ],
  ['cut.json', '[{"question": "Wh', /damaged/],
  ['cut.xlsx', xlsx([['a', 'b']]).subarray(0, 300), /damaged/],
  [
    'far.xlsx',
    xlsx([], '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>'),
    /too many columns/,
  ],
])('%s is refused with its cause', async (name, content, cause) => {
  await expect(read(name, content)).rejects.toThrow(cause);
});

test('the unpacked size is limited, whatever the archive says of it', async () => {
  const bytes = Buffer.from(
    zipSync({ 'xl/workbook.xml': new Uint8Array(51 * 2 ** 20) }, { level: 1 }),
  );
  await expect(read('big.xlsx', bytes)).rejects.toThrow(/50 MB/);
  bytes.writeUInt32LE(100, 22);
  bytes.writeUInt32LE(100, bytes.lastIndexOf('PK\x01\x02') + 24);
  await expect(read('big.xlsx', bytes)).rejects.toThrow(/50 MB/);
});

test.each([
  ['stacked accents', `Question,Answer\nWhat is e${'\u0301\u0323'.repeat(30_000)}?,Odd`, /damaged/],
  [
    'half a million alternatives',
    `Question,Answer,Alternatives\nWho?,Me,${'a|'.repeat(500_000)}`,
    /too long/,
  ],
  ['one huge cell', `Question,Answer\n${'word '.repeat(2e6)}?,Long`, /over 1,000/],
])('a row with %s is left out, and little of it is kept', async (_, text, reason) => {
  const { skipped } = await read('quiz.csv', text);
  expect(skipped).toMatchObject([{ row: 2, reason: expect.stringMatching(reason) }]);
  expect(JSON.stringify(skipped).length).toBeLessThan(3000);
});
