import { describe, expect, it } from 'vitest';
import { LONGEST_JUDGING_MS } from '../../src/programs/blockbusters/moves/judging';
import { judgeWith } from '../../src/questions/judge/judge';
import { judgeIfFetched } from '../../src/runtime/catalogue';
import { gameOf, give, goldRun, quiz } from '../support/blockbusters-situations';
import { askedFor, MACHINE_IDS, question } from '../support/play';

const outcomeOf = (rig) => gameOf(rig).phase.outcome;
const filesOf = (...answers) => [
  {
    name: 'STANDARD.DAT',
    questions: Array.from({ length: 20 }, (_, n) => question(answers[n % answers.length])),
  },
];

it.each(MACHINE_IDS)(
  'forgives a new player a slip, and shows the true spelling on %s',
  (machine) => {
    const rig = give(askedFor('Mozzarella').on(machine).press('q'), 'mozarella');
    expect(outcomeOf(rig)).toBe('right');
    expect(rig.text).toMatch(/Right! Mozzarella\s+Player 1: Mozarella/);
  },
);

it('keeps a stored choice not to forgive slips, which leaves plurals right', () => {
  const outcome = (typed) =>
    outcomeOf(give(quiz({ forgiveSlip: false, files: filesOf('Mozzarella') }).press('q'), typed));
  expect(['mozarella', 'mozzarellas'].map(outcome)).toEqual(['wrong', 'right']);
});

it('forgives a slip in the Gold Run, and shows the true spelling', () => {
  const rig = goldRun({ forgiveSlip: true }).press('Enter');
  const { board, cell } = rig.state.round.goldRun;
  const { answer } = board[cell];
  rig.type(answer.replace(/\w{4}/, '$&z')).press('Enter');
  expect(rig.text).toContain(`Right! ${answer}`);
});

it('counts only the answer itself in a list', () => {
  const rig = quiz({ answering: 'chosen', files: filesOf('Mouse', 'Mice') }).press('q');
  const { board, cell } = gameOf(rig);
  rig.wait(2500).click(board[cell].answer === 'Mouse' ? /Mice/ : /Mouse/);
  expect(outcomeOf(rig)).toBe('wrong');
});

describe('before the word lists have come', () => {
  function early(answer, typed, after = 0) {
    const rig = askedFor(answer);
    rig.judge = judgeWith();
    return give(rig.press('q').wait(after), typed);
  }
  function arrive(rig) {
    rig.judge = judgeIfFetched();
    rig.station.invalidate();
    return rig.wait(1);
  }

  it('an answer that is plainly right does not wait', () => {
    expect([early('Pixel', 'pixels'), early('Six', '6')].map(outcomeOf)).toEqual([
      'right',
      'right',
    ]);
  });

  it.each([
    ['Mouse', 'mice', 'right'],
    ['Iceland', 'ireland', 'wrong'],
  ])('%s typed as "%s" waits for them, unchanged, and is %s', (answer, typed, outcome) => {
    const rig = early(answer, typed).wait(1000).press('x', 'p', 'Enter');
    expect(rig.text).toContain('Checking the answer...');
    expect(gameOf(arrive(rig)).phase).toMatchObject({
      outcome,
      typed: expect.stringMatching(`^.${typed.slice(1)}$`),
    });
  });

  it('an answer given in time does not become late', () => {
    expect(outcomeOf(arrive(early('Mouse', 'mice', 18_500).wait(2000)))).toBe('right');
  });

  it.each([
    ['Mozzarella', 'mozarella', 'right'],
    ['Mozzarella', 'cheddar', 'wrong'],
  ])('if they never do, %s typed as "%s" is soon %s', (answer, typed, outcome) => {
    expect(outcomeOf(early(answer, typed).wait(LONGEST_JUDGING_MS))).toBe(outcome);
  });

  it('with no judge at all, the answer itself is right at once, and a slip soon after', () => {
    const [exact, slip] = ['mozzarella', 'mozarella'].map((typed) =>
      give(Object.assign(askedFor('Mozzarella'), { judge: undefined }).press('q'), typed),
    );
    expect([exact, slip].map(outcomeOf)).toEqual(['right', undefined]);
    expect(outcomeOf(slip.wait(LONGEST_JUDGING_MS))).toBe('right');
  });

  it('a reload gives the waiting answer back', () => {
    const rig = early('Mouse', 'mice').reloaded('?game=blockbusters');
    expect([rig.state.typed, rig.notices]).toEqual(['mice', []]);
    expect(outcomeOf(rig.press('Enter'))).toBe('right');
  });
});
