import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { faultOfForm } from '../../src/questions/import/faults';
import { ImportError } from '../../src/questions/import/model';
import { readTypedList } from '../../src/questions/import/typed-list/typed-list';
import { pairsOf, read } from './import-support';

const SAMPLES = ['questions', 'misread', 'lists'].flatMap((folder) =>
  readdirSync(`tests/fixtures/${folder}`).map((name) => ({
    name,
    bytes: readFileSync(`tests/fixtures/${folder}/${name}`),
  })),
);
const ARCHIVE = /\.(docx|xlsx|ods)$/;

/** A reader may refuse, by name. It may not trip, or let a question through that does not fit. */
async function readsOrRefuses(name, content) {
  const reading = await read(name, content).catch((error) => {
    expect(error).toBeInstanceOf(ImportError);
    expect(error.cause).toBeUndefined();
  });
  expect(reading?.questions.map(faultOfForm).filter(Boolean) ?? []).toEqual([]);
}

const splices = (pieces) =>
  fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom('', ...pieces)), {
    minLength: 1,
    maxLength: 6,
  });
const spliced = (text, changes) =>
  changes.reduce((result, [place, length, piece]) => {
    const start = place % (result.length + 1);
    return result.slice(0, start) + piece + result.slice(start + length);
  }, text);

const MARKS = [
  ...'",;\t\n|?*{}=~#:<>()[]\\$_',
  '\n\n',
  '**',
  '1. ',
  'a) ',
  'B.',
  ' - ',
  'Answer: ',
  'Answers\n',
  '::',
  '|---|',
  '<td>',
  '</table>',
];

test('spoilt text is read or refused', async () => {
  const texts = SAMPLES.filter(({ name }) => !ARCHIVE.test(name));
  const property = fc.asyncProperty(
    fc.constantFrom(...texts),
    splices(MARKS),
    ({ name, bytes }, changes) => readsOrRefuses(name, spliced(bytes.toString(), changes)),
  );
  await fc.assert(property, { seed: 1990, numRuns: 400 });
});

test('a document with spoilt XML is read or refused', async () => {
  const archives = SAMPLES.filter(({ name }) => ARCHIVE.test(name)).map(({ name, bytes }) => ({
    name,
    parts: unzipSync(bytes, { filter: (part) => !/theme|docProps|font|settings/.test(part.name) }),
  }));
  const pieces = [
    ...'<>/"&9-',
    '</w:tbl>',
    '<w:tbl>',
    '<w:tc>',
    '</row>',
    '99999999',
    '<table:table-row table:number-rows-repeated="1e9">',
  ];
  const property = fc.asyncProperty(
    fc.constantFrom(...archives),
    fc.nat(),
    splices(pieces),
    ({ name, parts }, which, changes) => {
      const paths = Object.keys(parts).filter((path) =>
        /(document|content|sheet\d|Strings|styles|numbering)\.xml$/.test(path),
      );
      const path = paths[which % paths.length];
      const spoilt = strToU8(spliced(strFromU8(parts[path]), changes));
      return readsOrRefuses(name, zipSync({ ...parts, [path]: spoilt }, { level: 0 }));
    },
  );
  await fc.assert(property, { seed: 1991, numRuns: 150 });
});

test('no bytes make a reader throw anything but ImportError', async () => {
  const damaged = fc
    .tuple(fc.constantFrom(...SAMPLES), fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 }))
    .map(([sample, changes]) => {
      const bytes = Uint8Array.from(sample.bytes);
      for (const [place, byte] of changes) bytes[place % bytes.length] = byte;
      return bytes;
    });
  const marks = fc.string({ unit: fc.constantFrom(...MARKS, 'a', '1', 'Question'), maxLength: 60 });
  const contents = fc.oneof(fc.uint8Array({ maxLength: 200 }), damaged, marks, fc.json());
  const names = fc.constantFrom('a.csv', 'a.dat', 'a.json', 'a.xlsx', 'pasted');
  const property = fc.asyncProperty(names, contents, async (name, content) => {
    await read(name, content).catch((error) => expect(error).toBeInstanceOf(ImportError));
  });
  await fc.assert(property, { seed: 1992, numRuns: 400 });
});

test('every line of a typed list that has words is in the source of some row', () => {
  const lists = SAMPLES.filter(({ name }) => name.endsWith('.txt'));
  const property = fc.property(fc.constantFrom(...lists), splices(MARKS), ({ bytes }, changes) => {
    const lines = spliced(bytes.toString().replaceAll('\r', ''), changes).split('\n');
    const tagged = lines.map((line, index) =>
      line.replace(/\b\p{Ll}{6,}\b(?! ?:)/u, `$&zz${index}zz`),
    );
    const sources = readTypedList(tagged.join('\n'), '')
      .rows.map(({ source }) => source)
      .join();
    expect(
      tagged.filter((line, index) => line !== lines[index] && !sources.includes(`zz${index}zz`)),
    ).toEqual([]);
  });
  fc.assert(property, { seed: 1993, numRuns: 400 });
});

test('a list reads the same however it is set out', async () => {
  const PAIRS = [
    ['Who wrote Emma, and five other novels?', 'Jane Austen'],
    ['What is 3 - 5?', '-2'],
    ['Which city (on the Seine) is the capital of France?', 'Paris'],
    ['Name the metal: its symbol is Fe', 'Iron'],
    ['Who wrote The Hobbit?', 'J. R. R. Tolkien'],
    ['What is half of 2,500?', '1,250'],
  ];
  const markers = [
    (n) => `${n}. `,
    (n) => `${n}) `,
    (n) => `Q${n}: `,
    (n) => `**${n}.** `,
    (n) => `(${'abcdef'[n - 1]}) `,
    () => '• ',
    () => 'Q: ',
  ];
  const ways = [
    (a) => ` (${a})`,
    (a) => ` [${a}]`,
    (a) => ` – ${a}`,
    (a) => `\t${a}`,
    (a) => ` → ${a}`,
    (a) => ` Answer: ${a}`,
    (a) => `\nAnswer: ${a}`,
    (a) => `\n   **Answer:** ${a}`,
    (a) => `\n${a}`,
  ];
  for (const marker of markers)
    for (const [index, way] of ways.entries()) {
      const items = PAIRS.map(
        ([question, answer], place) => marker(place + 1) + question + way(answer),
      );
      const text = ['Year 7 quiz', items.join(index % 2 ? '\n' : '\n\n'), 'Good luck!'].join(
        '\n\n',
      );
      expect.soft(pairsOf(await read('pasted', text)), text).toEqual(PAIRS);
    }
});
