import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { capitalised } from '../../src/common/text';
import { parseAnswerLine } from '../../src/questions/dat';
import { isRightAnswer } from '../support/judge';

const isAccepted = ({ typed, answer }) =>
  isRightAnswer(capitalised(typed), { text: '', ...parseAnswerLine(answer) }, true);

/* The sets are model-written. docs/judging.md has their figures. */
it.each([1, 2, 3, 4])(
  'set %i: accepts at least 97 in 100 right answers, and at most 1 in 100 wrong',
  (set) => {
    const { right, wrong } = JSON.parse(
      readFileSync(`tests/fixtures/judging/answers-${set}.json`, 'utf8'),
    );
    const [refused, accepted] = [
      right.filter((each) => !isAccepted(each)),
      wrong.filter(isAccepted),
    ];
    const misjudged = JSON.stringify({ refused, accepted });
    expect([right.length, wrong.length]).toEqual([300, 150]);
    expect(refused.length / right.length, misjudged).toBeLessThanOrEqual(0.03);
    expect(accepted.length / wrong.length, misjudged).toBeLessThanOrEqual(0.01);
  },
);
