import type { Machine } from '../../../machines/machine';
import type { Program } from '../../../programs/program';
import { Runtime } from '../../../runtime/runtime';
import { memoryBackend } from '../../../runtime/storage/backend';
import { Store } from '../../../runtime/storage/store';
import { element } from '../../dom';
import { BorderedImage } from '../../glass/bordered';

/** A still of a program on a machine, from a runtime that saves nothing. */
export function titlePicture(program: Program, machine: Machine): HTMLCanvasElement {
  const ignore = (): void => undefined;
  const store = new Store(memoryBackend(), ignore);
  const runtime = new Runtime(
    {
      now: () => 0,
      timeOfDay: () => '',
      today: () => '',
      newSeed: () => '',
      perform: ignore,
      store,
      files: () => [],
    },
    machine,
  );
  const bordered = new BorderedImage(machine.display);
  runtime.launch(program);
  bordered.update(runtime.picture());
  const { image } = bordered;
  const canvas = element('canvas', { width: String(image.width), height: String(image.height) });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}
