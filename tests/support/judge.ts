import { judgeOf } from '../../src/questions/judge/judge';
import { LEXICON } from '../../src/questions/judge/lexicon';

export const isRightAnswer = (typed, question, forgiveSlip = false) =>
  (forgiveSlip ? ['right', 'slip'] : ['right']).includes(judgeOf(question, LEXICON)(typed));
