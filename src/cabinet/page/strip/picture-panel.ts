import { element } from '../../dom';
import type { Controls, Widget } from '../controls';
import { checkbox } from './sound-panel';

export function picturePanel(controls: Controls): Widget {
  const clean = checkbox('Clean pixels', (cleanPixels) => controls.changeSettings({ cleanPixels }));
  const bare = checkbox('Screen only', (screenOnly) => controls.changeSettings({ screenOnly }));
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
