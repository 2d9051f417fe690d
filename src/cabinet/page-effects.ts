import type { PageEffect } from '../programs/program';
import type { Runtime } from '../runtime/runtime';
import type { Notices } from './page/notices';
import { openQuizmasterWindow } from './quizmaster/channel';
import { saveScreen, shareGame } from './sharing/sharing';

const BLOCKED =
  'The browser blocked the quizmaster’s window. Allow pop-ups for this page, and try again.';

interface Means {
  runtime: Runtime;
  notices: Notices;
  showQuestions: () => void;
}

/** Does for a program what only the page around the machine can. */
export function performOnPage(
  effect: PageEffect,
  { runtime, notices, showQuestions }: Means,
): void {
  switch (effect.type) {
    case 'questionsPanel':
      showQuestions();
      break;
    case 'quizmasterWindow':
      if (!openQuizmasterWindow()) notices.tell(BLOCKED);
      break;
    case 'share':
      void shareGame(runtime, effect.link, effect.text, notices);
      break;
    case 'savePicture':
      saveScreen(runtime);
      break;
    case 'tell':
      notices.tell(effect.text);
  }
}
