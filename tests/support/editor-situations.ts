import { Rig } from './rig';
import { LONG_ANSWER, LONG_QUESTION, longFile } from './blockbusters-situations';
import { fresh, stored } from './play';

/** Every other page lacks a B. */
function editor(machine) {
  const questions = longFile('').questions.map((question, n) => ({
    ...question,
    text: LONG_QUESTION.replace('B', 'X'),
    answer: n % 40 < 20 ? 'Xylophone' : LONG_ANSWER,
  }));
  const documents = stored('records/editor', { name: 'WWWWWWWW.DAT', questions, isSaved: false });
  documents.set('file/WWWWWWWW.DAT', { version: 1, data: { questions } });
  return new Rig(`?game=editor&machine=${machine}`, { documents });
}

export const SITUATIONS = {
  'editor writing': (m) =>
    fresh('editor', m)
      .press('4')
      .type(LONG_QUESTION.slice(0, 159))
      .press('Enter')
      .type(LONG_ANSWER.toUpperCase()),
  'editor load': (m) => editor(m).press('1'),
  'editor report': (m) => editor(m),
  'editor find': (m) => editor(m).press('3').type('W'.repeat(20)),
  'editor changing': (m) => editor(m).press('3', 'Enter'),
  'editor remove': (m) => editor(m).press('3', 'Enter').click('Remove'),
  'editor not found': (m) => editor(m).press('3').type('W'.repeat(20)).press('Enter'),
  'editor save': (m) => editor(m).press('2'),
  'editor overwrite': (m) => editor(m).press('2', 'Enter'),
  'editor discard': (m) => editor(m).press('n'),
  'editor delete': (m) => editor(m).press('5', 'Enter'),
};
