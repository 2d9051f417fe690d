import { counted } from '../../common/text';
import type { QuizmasterView } from '../../programs/program';
import { actionButton, element, setText } from '../dom';
import { openChannel } from './channel';
import './window.css';

const WAITING: QuizmasterView = {
  facts: [
    {
      label: 'Waiting',
      text: 'Open Blockbusters in another window of this browser, and set its answers to Quizmaster.',
    },
  ],
  secondsLeft: null,
  groups: [],
};

/** The quizmaster's window. It only shows what the game sends, and sends back what is pressed. */
export function showQuizmasterWindow(): void {
  const facts = element('dl', { 'aria-live': 'polite' });
  const groups = element('div');
  const clock = element('span', { role: 'timer' });
  let drawn = '';
  let shown = { screen: '', view: WAITING };
  const post = openChannel((message) => {
    if (message.type !== 'view' || (!message.view && message.screen !== shown.screen)) return;
    shown = { screen: message.screen, view: message.view ?? WAITING };
    draw();
  });
  const press = (id: string): void => post({ type: 'press', screen: shown.screen, id });

  function draw(): void {
    const { secondsLeft, ...rest } = shown.view;
    const content = JSON.stringify(rest);
    setText(clock, secondsLeft === null ? '' : `${counted(secondsLeft, 'second')} left`);
    // A tick of the clock must not replace the button that is being pressed.
    if (content === drawn) return;
    drawn = content;
    const focused = document.activeElement?.id ?? '';
    facts.replaceChildren(
      ...shown.view.facts.map(({ label, text }) =>
        element('div', { 'data-fact': label }, element('dt', {}, label), element('dd', {}, text)),
      ),
    );
    groups.replaceChildren(
      ...shown.view.groups.map(({ label, controls }) =>
        element(
          'fieldset',
          {},
          element('legend', {}, label),
          ...controls.map(({ id, label: text, name, keys: [key] = [], disabled }) =>
            actionButton(
              () => press(id),
              { id, disabled, 'aria-label': name ?? text, 'aria-keyshortcuts': key },
              text,
              ...(key ? [element('kbd', {}, key)] : []),
            ),
          ),
        ),
      ),
    );
    document.getElementById(focused)?.focus();
  }

  addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.repeat ||
      (key === 'Enter' && target instanceof HTMLButtonElement)
    )
      return;
    const name = key.length === 1 ? key.toLowerCase() : key;
    const control = shown.view.groups
      .flatMap(({ controls }) => controls)
      .find(({ keys }) => keys?.includes(name));
    if (control) press(control.id);
  });

  document.title = 'Quizmaster - Retro Cabinet';
  const warning = element('p', {}, 'Keep this window off the projector: it shows the answers.');
  document.body.prepend(
    element(
      'main',
      { class: 'quizmaster' },
      element('header', {}, element('h1', {}, 'Quizmaster'), clock),
      warning,
      facts,
      groups,
    ),
  );
  draw();
  post({ type: 'hello' });
}
