import { describe, expect, test } from 'vitest';
import { pick, seededRandom } from '../../src/common/random';
import { DOUBLE_MS } from '../../src/runtime/input/stale-presses';
import { Bench, centreOf } from '../support/bench';
import { gameOf, give, givePhrase, goldRun, quiz } from '../support/blockbusters-situations';
import { askedFor, crack, MACHINE_IDS, miss } from '../support/play';
import { standing } from '../support/random-play';
import { SITUATIONS } from '../support/situations';

function hasty(bench) {
  bench.isCareful = false;
  return bench;
}

function doubleClick(bench, name, gap = 150) {
  const point = centreOf(bench.find(name).rect);
  return hasty(bench).wait(1100).clickAt(point).wait(gap).clickAt(point);
}

function typeSteadily(bench, keys) {
  for (const key of keys) hasty(bench).press(key).wait(333);
  return bench;
}

describe.each(MACHINE_IDS)('a player on the %s who doubles every click', (machine) => {
  test.each(Object.keys(SITUATIONS))('ends as a careful one does, from %s', (name) => {
    const random = seededRandom(`${name} ${machine}`);
    const [careful, clumsy] = [0, 1].map(() => hasty(SITUATIONS[name](machine)));
    const pause = (bench, milliseconds) => {
      bench.time += milliseconds;
      bench.runtime.tick();
    };
    const story = [];
    while (story.length < 8 && careful.runtime.activity) {
      for (const bench of [careful, clumsy]) pause(bench, 1100);
      const controls = careful.parts.filter(
        ({ role, intent, disabled }) => intent && !disabled && role !== 'none',
      );
      const { id, rect, repeats } = pick(controls, random);
      const gap = pick([40, 200, DOUBLE_MS], random);
      story.push(id);
      for (const bench of [careful, clumsy]) pause(bench.clickAt(centreOf(rect)), gap);
      if (!repeats) clumsy.clickAt(centreOf(rect));
      if (careful.runtime.activity)
        expect(standing(clumsy), story.join()).toEqual(standing(careful));
      else expect(clumsy.text, story.join()).toBe(careful.text);
    }
  });
});

describe.each(MACHINE_IDS)('a player on the %s who types on past a deadline', (machine) => {
  const DEADLINES = {
    'to answer': () => quiz({ machine }).press('q'),
    'to answer, under television rules': () => quiz({ machine, television: true }).press('q'),
    'to answer second': () => give(quiz({ machine, television: true }).press('q'), 'no'),
    'to answer the computer': () => quiz({ machine, opponent: 'hard' }).press('q'),
    'of the Gold Run': () => goldRun({ machine }).press('Enter'),
  };
  const KEYS = [...'equipments cops', 'Backspace'];

  describe.each(Object.entries(DEADLINES))('%s', (_, begin) => {
    function racing(lead, play) {
      return [true, false].map((isCareful) => {
        const bench = hasty(begin());
        const { activity } = bench.runtime;
        const bell = activity.hostTimeAt(activity.deadline().at);
        bench.wait(bell - lead - bench.time);
        for (let turn = 0; bench.time < bell + 3000; turn++) {
          if (!isCareful || bench.time < bell) play(bench, turn, bench.time >= bell);
          bench.wait(333);
        }
        if (!isCareful) play(bench, 'Enter', true);
        return standing(bench.wait(100));
      });
    }

    test.each([1000, 100, -300])('ends as a careful one does, from %i ms before', (lead) => {
      const [careful, clumsy] = racing(lead, (bench, turn) => bench.press(KEYS[turn] ?? 'Enter'));
      expect(clumsy).toEqual(careful);
    });

    test('and by touch, where the keys give way to other controls', () => {
      const random = seededRandom(machine);
      const [careful, clumsy] = racing(1000, ({ runtime, parts }, turn, isLate) => {
        const hasKeys = !isLate || parts.some(({ input }) => input);
        const controls = parts.filter(({ intent, disabled }) => intent && !disabled);
        if (hasKeys) runtime.key({ key: KEYS[turn] ?? 'Enter' });
        else runtime.pressControl(pick(controls, random), `touch ${turn}`);
      });
      expect(clumsy).toEqual(careful);
    });
  });

  test('loses nothing when the Gold Run ends between two cells', () => {
    const bench = givePhrase(goldRun({ machine })).wait(60_100);
    expect(typeSteadily(bench, ['Enter', ...'big bang', 'Enter']).text).toContain('Time is up');
  });

  test('leaves the question that has passed across to the rival, who may start at once', () => {
    const bench = quiz({ machine, television: true }).press('q').wait(19_000);
    typeSteadily(bench, [...'drumstick', 'Enter']).type('bee');
    expect(bench.state.typed).toBe('Bee');
  });
});

describe('a second press', () => {
  test.each(MACHINE_IDS)('on Try leaves the win on the %s', (machine) => {
    const bench = new Bench(`?game=codebreaker&machine=${machine}`);
    doubleClick(bench.type(bench.state.game.code.join('')), 'Try this line');
    expect(bench.text).toContain('Cracked in 1 line');
  });

  test('of Enter leaves the verdict, and of a letter does not confirm', () => {
    expect(
      gameOf(hasty(quiz().press('q').wait(900)).type('no').press('Enter', 'Enter')).phase.name,
    ).toBe('verdict');
    expect(
      hasty(miss(new Bench('?game=codebreaker'))).press('g', 'g').state.game.endedAt,
    ).toBeNull();
  });

  test("of the quizmaster's Wrong, by key or click, rules on one team only", () => {
    const asked = () => hasty(quiz({ answering: 'aloud', television: true }).press('q'));
    const clicked = asked();
    for (let click = 0; click < 2; click++)
      clicked
        .wait(200)
        .runtime.pressControl({ intent: { type: 'judge', isRight: false } }, 'wrong');
    for (const bench of [clicked, asked().press('w').wait(200).press('w')])
      expect(gameOf(bench).phase).toMatchObject({ name: 'answering', side: 'white' });
  });

  test.each([
    ['st', 'Arithmomania'],
    ['z88', 'Arithmomania'],
    ['amiga', 'Arithmomania'],
  ])('on the %s desktop, 760 ms after the first, does not reach the game', (machine, name) => {
    const bench = new Bench(`?game=arithmomania&machine=${machine}`).press('n', 's');
    const { state } = bench;
    const { rect } = bench.press('F4').find(new RegExp(`${name}|ARITHMO`));
    for (let x = rect.x + 1; x < rect.x + rect.width; x += 6) {
      const point = { ...centreOf(rect), x };
      hasty(bench).wait(2000).clickAt(point).wait(760).clickAt(point);
      expect([bench.state, bench.runtime.activity.asking]).toEqual([state, null]);
      bench.press('F4');
    }
  });

  test('does not act on a button that has changed while it was held', () => {
    const bench = quiz().press('q').wait(19_000).type('bee');
    const point = centreOf(bench.find('Answer').rect);
    bench.runtime.pointer.down(point, 'left');
    bench.wait(3000).runtime.pointer.up(centreOf(bench.find(/^Pick/).rect), 'left');
    expect(gameOf(bench).phase.name).toBe('verdict');
  });
});

describe('a quick, deliberate player is not slowed', () => {
  test('at digits, Delete and stepping back', () => {
    const code = hasty(new Bench('?game=codebreaker&machine=st'));
    expect(code.click('Digit 1', 'Digit 1', 'Digit 1', 'Delete', 'Delete').state.entry).toEqual([
      1, 0, 0, 0,
    ]);
    const sums = hasty(new Bench('?game=arithmomania')).press('n', 's', '1', '2', '3');
    expect(sums.click('Back', 'Back', 'Back', 'Forward').state.game.step).toBe(1);
  });

  test('through the opening screens, a whole line, or a Gold Run', () => {
    expect(gameOf(hasty(new Bench('?game=blockbusters')).press('Enter', 'Enter')).phase.name).toBe(
      'buzzing',
    );
    expect(crack(miss(hasty(new Bench('?game=codebreaker')))).text).toContain('Cracked in 2');
    const run = hasty(goldRun().wait(600));
    for (let cell = 0; cell < 5; cell++) givePhrase(run);
    expect(run.text).toContain('Gold all the way across');
  });

  test('at the buzzer, the moment that the computer opens a question', () => {
    const bench = give(quiz({ opponent: 'easy' }).press('q'), 'no');
    while (gameOf(bench).phase.name !== 'buzzing') hasty(bench).press('q').wait(100);
    expect(gameOf(bench.press('q')).phase).toMatchObject({ name: 'answering', side: 'blue' });
  });

  test('when called on to answer', () => {
    const bench = hasty(askedFor('Bee')).wait(15_100).type('bee').press('Enter');
    expect(gameOf(bench).phase.outcome).toBe('right');
  });
});

test.each([
  ['before it', (bench) => bench.wait(1000).press('p').type('zinc')],
  ['within it', (bench) => bench.wait(700).type('zi').wait(300).press('p').type('nc')],
])("a rival's buzz a second late, %s, does not spoil the answer", (_, play) => {
  const bench = play(askedFor('Zinc').press('q')).press('Enter');
  expect(gameOf(bench).phase).toMatchObject({ outcome: 'right', typed: 'Zinc' });
});

test('Enter after the first name goes on to the second', () => {
  const bench = new Bench('?game=blockbusters').press('Enter', 'n');
  typeSteadily(bench, [...'Ann', 'Enter', ...'Chloe', 'Enter']);
  expect(bench.records).toMatchObject({ names: ['Ann', 'Chloe'], opponent: null });
});
