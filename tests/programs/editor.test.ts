import { describe, expect, test } from 'vitest';
import { checkQuestions } from '../../src/questions/check';
import { datName } from '../../src/questions/question';
import { formatDat } from '../../src/questions/write';
import { SUPPLIED_FILES } from '../../src/runtime/catalogue';
import { ownFiles, storeFile } from '../../src/runtime/storage/library';
import { question, stored } from '../support/play';
import { Rig } from '../support/rig';
import { SITUATIONS } from '../support/situations';

const EDITOR = '?game=editor';
const write = (rig, question, answer) =>
  rig.type(question).press('Enter').type(answer).press('Enter');
const clear = (rig) => rig.press(...Array(160).fill('Backspace'));
const saveAs = (rig, name) => clear(rig.press('Ctrl+s')).type(name).press('Enter');
const own = (rig) => ownFiles(rig.store);

function withQuestions(count, name = 'mine') {
  const rig = new Rig(EDITOR).press('4');
  for (let n = 1; n <= count; n++) write(rig, `Number ${n}?`, `A${n}`);
  return saveAs(rig.click('Options'), name);
}

describe('rule 11: five options', () => {
  test.each([
    ['1', 'Load file'],
    ['2', 'Save file'],
    ['3', 'Change which question?'],
    ['5', 'Delete file'],
  ])('key %s opens %s', (key, title) => {
    expect(withQuestions(1).press(key).station.view().screen.dialog.title).toBe(title);
  });

  test('CHANGE goes to any page and question, and can search', () => {
    const rig = withQuestions(23).press('3', 'Tab').type('2').press('Tab').type('2').press('Enter');
    expect(rig.text).toContain('Question=Number 22?');
    expect(rig.click('Find').type('BER 7').press('Enter').text).toContain('Page 1, question 7');
    expect(rig.click('Find').type('zebra').press('Enter').text).toContain(
      'No question or answer has',
    );
    expect(rig.press('Enter').click('Find').press('Tab').type('9').press('Enter').text).toContain(
      'The last is page 2, question 3',
    );
  });

  test('a change is kept however its screen is left, and a question can be removed', () => {
    const rig = withQuestions(3)
      .press('3', 'Enter')
      .type('!')
      .press('PageDown')
      .type('!')
      .click('Options');
    rig.press('3', 'Enter').click('Remove').press('y');
    expect(rig.records.questions.map(({ text }) => text)).toEqual(['Number 2?!', 'Number 3?']);
  });

  test('overwriting, deleting and discarding ask first', () => {
    const rig = write(withQuestions(1).press('4'), 'Two?', 'two').click('Options');
    expect(own(rig.press('2', 'Enter', 'Enter', 'Escape'))[0].count()).toBe(1);
    expect(rig.press('n', 'Enter').records.questions).toHaveLength(2);
    expect(own(rig.press('2', 'Enter', 'y'))[0].count()).toBe(2);
    expect(own(rig.press('5', 'Enter', 'Enter', 'Escape'))).toHaveLength(1);
    expect(own(rig.press('5', 'Enter', 'y'))).toEqual([]);
  });

  test('a supplied file is changed as a copy, and cannot be overwritten or deleted', () => {
    const rig = withQuestions(1).press('1').click('STANDARD.DAT').press('Enter');
    expect(rig.text).toContain('STANDAR2.DAT');
    expect(saveAs(rig, 'standard').text).toContain('comes with the cabinet');
    expect(clear(rig.press('Enter', '5')).type('standard').press('Enter').text).toContain(
      'cannot be',
    );
    expect(own(rig).map(({ name }) => name)).toEqual(['MINE.DAT']);
  });
});

describe('rule 12: going on from where you left off', () => {
  test('after another option, and after a reload with nothing saved', () => {
    const rig = write(new Rig(EDITOR).press('4'), 'One?', 'one').type('Half a qu');
    rig.click('Options').press('3', 'Enter').click('Options');
    const later = rig.reloaded(EDITOR).press('4');
    expect(later.text).toContain('Page 1, question 2');
    expect(later.text).toContain('Question=Half a qu');
  });

  test('after loading a partly written file', () => {
    const rig = withQuestions(21).press('n', '1', 'Enter', '4');
    expect(rig.text).toContain('Page 2, question 2');
  });

  test('two tabs that write in turn lose nothing', () => {
    const first = new Rig(EDITOR).press('4');
    const second = new Rig(EDITOR, { documents: first.documents }).press('4');
    write(first, 'One?', 'one');
    write(second, 'Two?', 'two');
    write(first, 'Three?', 'three');
    expect(first.records.questions.map(({ answer }) => answer)).toEqual(['One', 'Two', 'Three']);
  });
});

describe('rule 13: a complete file', () => {
  test('the editor adds the space and the capital', () => {
    const { questions } = write(
      new Rig(EDITOR).press('4'),
      "What 'B' flies?",
      'bat|flying fox',
    ).records;
    expect(formatDat(questions)).toContain("What 'B' flies? \r\nBat|Flying fox\r\n");
  });

  test('it counts to 159 characters, and takes no more', () => {
    expect(new Rig(EDITOR).press('4').type('x'.repeat(170)).text).toContain('159/159');
  });

  test.each([
    ['', '', 'Type a question first.'],
    ['Q?', '', 'It needs an answer too.'],
    ['Q?', 'x'.repeat(61), 'An answer may have 60'],
  ])('%j with %j is not kept, and is not lost', (question, answer, message) => {
    const rig = write(new Rig(EDITOR).press('4'), question, answer);
    expect([rig.records.questions, rig.state.writing.question]).toEqual([[], question]);
    expect(rig.text).toContain(message);
  });

  test('it names each page that lacks a B', () => {
    expect(SITUATIONS['editor report']('st').text).toContain(
      'No B on page 1, 3, 5, 7, 9, 11, 13, 15, 17, 19.',
    );
    expect(new Rig(EDITOR).press('1', 'Enter').text).toContain('Complete.');
  });
});

test.each([
  ['Who flies?', 'bat', "start with What 'B'"],
  ["What 'B' flies", 'bat', 'end with a question mark'],
  ["What 'B' flies?", 'BAT', 'lower case'],
])('rule 14: %j with %j gets a hint, never a refusal', (question, answer, hint) => {
  const rig = new Rig(EDITOR).press('4').type(question).press('Enter').type(answer);
  expect(rig.text).toContain(hint);
  expect(rig.press('Enter').records.questions).toHaveLength(1);
});

test('rule 15: files on chess, maths and music are supplied', () => {
  const playable = SUPPLIED_FILES.filter((file) => checkQuestions(file.read()).playable);
  expect(playable.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['CHESS.DAT', 'MATHS.DAT', 'MUSIC.DAT']),
  );
});

test("a saved file is in the game's selector, and plays once it has twenty questions", () => {
  const play = (count) =>
    withQuestions(count).reloaded('?game=blockbusters').click('MINE.DAT').press('Enter');
  expect(play(3).text).toContain('needs 17 more');
  expect(play(20).state.round.file).toBe('MINE.DAT');
});

test('a saved file is not called unsaved because of a half-written question', () => {
  const rig = write(new Rig(EDITOR).press('4'), 'Whole?', 'Yes').type('Half');
  const { text } = saveAs(rig.click('Options'), 'mine');
  expect(text).not.toContain('not saved');
  expect(text).toContain('1 question, 1 unfinished');
});

test('a question that the machines cannot show is held back, with the character named', () => {
  const rig = write(new Rig(EDITOR).press('4'), 'What is Ж?', 'Zhe');
  expect(rig.text).toContain('cannot show Ж');
  expect([rig.records.questions, rig.state.writing.question]).toEqual([[], 'What is Ж?']);
});

test('the search finds a curly quote by the plain one that is shown', () => {
  const questions = [{ text: 'Who is Bob’s uncle?', answer: 'Robert', alternatives: [] }];
  const rig = new Rig(EDITOR, { files: [{ name: 'BOB.DAT', questions }] });
  clear(rig.press('1')).type('bob').press('Enter');
  expect(rig.press('3').type("bob's").press('Enter').text).toContain("Question=Who is Bob's");
});

describe('slips', () => {
  test('a spare Enter after Keep leaves the caret in the question', () => {
    const rig = write(new Rig(EDITOR).press('4'), 'One?', 'one').press('Enter').type('Two?');
    expect(rig.state.writing).toEqual({ question: 'Two?', answer: '' });
  });

  test('a reload leaves the caret in the answer', () => {
    const rig = new Rig(EDITOR).press('4').type('One?').press('Enter').reloaded(EDITOR);
    expect(rig.type('a').state.writing).toEqual({ question: 'One?', answer: 'a' });
  });

  test('a 50,001st question is refused, and not lost', () => {
    const questions = Array(50_000).fill(question('Bee'));
    const documents = stored('records/editor', { name: '', questions, isSaved: false });
    const rig = write(new Rig(EDITOR, { documents }).press('4'), 'One?', 'one');
    expect([rig.records.questions.length, rig.state.writing.question]).toEqual([50_000, 'One?']);
    expect(rig.text).toContain('50,000 questions at most');
  });

  test('a copy, or a file that has since been replaced or deleted, is not shown as saved', () => {
    expect(new Rig(EDITOR).press('1', 'Enter').text).toContain('STANDAR2.DAT, not saved');
    const rig = withQuestions(1);
    expect(rig.text).not.toContain('not saved');
    storeFile(rig.store, 'MINE.DAT', [question('Cat'), question('Dog')]);
    rig.station.invalidate();
    expect(rig.text).toContain('MINE.DAT, not saved');
    expect(rig.press('2', 'Enter').text).toMatch(/changed since\s+you loaded it/);
    expect(own(rig.press('Enter', 'Escape'))[0].count()).toBe(2);
    storeFile(rig.store, 'MINE.DAT', null);
    rig.station.invalidate();
    expect(rig.text).toContain('MINE.DAT, not saved');
  });

  test.each([
    ['Mr. Smith', 'MRSMITH.DAT'],
    ['Mr.Smith', 'MRSMITH.DAT'],
    ['Unit 2.1', 'UNIT21.DAT'],
    ['mine.xlsx', 'MINE.DAT'],
  ])('"%s" is saved as %s', (typed, name) => expect(datName(typed)).toBe(name));
});
