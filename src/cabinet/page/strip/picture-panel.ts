import { checkbox, element } from '../../dom';
import type { Controls } from '../controls';
import type { Panel } from './panel-button';

export function picturePanel(controls: Controls): Panel {
  const clean = checkbox('Clean pixels', ({ checked }) =>
    controls.changeSettings({ cleanPixels: checked }),
  );
  const bare = checkbox('Screen only', ({ checked }) =>
    controls.changeSettings({ screenOnly: checked }),
  );
  return {
    element: element('dialog', { class: 'panel' }, clean.row, bare.row),
    update({ settings }) {
      clean.input.checked = settings.cleanPixels;
      bare.input.checked = settings.screenOnly;
    },
  };
}
