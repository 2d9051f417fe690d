import { expect, test } from 'vitest';
import { hostsCue } from '../../src/questions/question';
import { gameOf, quiz } from '../support/blockbusters-situations';
import { Rig } from '../support/rig';

const fileOf = (make) => [{ name: 'STANDARD.DAT', questions: Array.from({ length: 20 }, make) }];

test('a list offers the file’s own wrong choices', () => {
  const wrong = ['Neon', 'Xenon'];
  const files = fileOf(() => ({ text: 'Which gas?', answer: 'Argon', alternatives: [], wrong }));
  const rig = quiz({ answering: 'chosen', files }).press('q');
  expect(rig.state.choices.toSorted()).toEqual(['Argon', ...wrong]);
  expect(gameOf(rig.click('Neon')).phase.outcome).toBe('wrong');
});

test('a board of bare words waits for its host, who alone is shown the word', () => {
  const files = fileOf((_, n) => ({
    text: hostsCue('Buffer', n + 1),
    answer: 'Buffer',
    alternatives: [],
  }));
  const rig = new Rig('?game=blockbusters', { files }).press('Enter');
  expect(rig.text).toContain('no clues');
  rig.press('h', 'Enter').wait(60_000);
  expect(rig.effects).toContainEqual({ type: 'quizmasterWindow' });
  expect(gameOf(rig).phase.name).toBe('buzzing');
  expect(rig.text).not.toContain('Buffer');
  expect(rig.station.shown().quizmasterView().facts).toContainEqual({
    label: 'Answer',
    text: 'Buffer',
  });
});
