import { checkbox, element } from '../../dom';
import type { Controls, Widget } from '../controls';

export function picturePanel(controls: Controls): Widget {
  const clean = checkbox('Clean pixels', ({ checked }) =>
    controls.changeSettings({ cleanPixels: checked }),
  );
  const bare = checkbox('Screen only', ({ checked }) =>
    controls.changeSettings({ screenOnly: checked }),
  );
  return {
    element: element(
      'div',
      { id: 'picture-panel', class: 'panel', popover: true },
      clean.row,
      bare.row,
    ),
    update({ settings }) {
      clean.input.checked = settings.cleanPixels;
      bare.input.checked = settings.screenOnly;
    },
  };
}
