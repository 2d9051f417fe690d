import type { Machine } from '../../../machines/machine';
import type { Settings } from '../../../runtime/storage/settings';
import { speaksOn } from '../../audio/sound-system';
import { checkbox, element } from '../../dom';
import type { Controls } from '../controls';
import type { Panel } from './panel-button';

export function soundPanel(controls: Controls): Panel {
  let present: { machine: Machine; settings: Settings } | undefined;
  const mute = checkbox('Mute', ({ checked: muted }) => controls.changeSettings({ muted }));
  const speech = checkbox('Speech on this machine', ({ checked: speaks }) => {
    if (present)
      controls.changeSettings({
        speech: { ...present.settings.speech, [present.machine.id]: speaks },
      });
  });
  const volume = element('input', { type: 'range', min: '0', max: '100', step: '5' });
  volume.addEventListener('input', () =>
    controls.changeSettings({ volume: volume.valueAsNumber / 100 }),
  );
  return {
    element: element(
      'dialog',
      { class: 'panel' },
      mute.row,
      element('label', {}, 'Volume', volume),
      speech.row,
    ),
    update({ machine, settings }) {
      present = { machine, settings };
      mute.input.checked = settings.muted;
      speech.input.checked = speaksOn(machine, settings);
      volume.valueAsNumber = Math.round(settings.volume * 100);
    },
  };
}
