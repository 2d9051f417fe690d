import { rect } from '../../../display/geometry';
import type { Picture } from '../../../display/picture';
import type { Machine } from '../../../machines/machine';
import { BorderedImage } from '../../glass/bordered';
import { glassAspect } from '../../glass/projection';
import { casePicture } from '../../tools/case-picture';
import { element } from '../../tools/dom';
import { largestIn, placeWithin } from '../../tools/fit';

/** A machine in its case, with a plain 2D canvas: it uses no WebGL context and no texture. */
export class Model {
  private readonly element: HTMLElement;
  private readonly case: HTMLElement;
  private readonly bordered: BorderedImage;
  private readonly canvas: HTMLCanvasElement;

  constructor(private readonly machine: Machine) {
    const { display } = machine;
    const body = machine.body;
    this.bordered = new BorderedImage(display);
    const { width, height } = this.bordered.image;
    this.canvas = element('canvas', { width: String(width), height: String(height) });
    const glass = element('span', { class: `glass glass-${display.kind}` }, this.canvas);
    placeWithin(glass, largestIn(body.screen, glassAspect(display)), body.size);
    this.case = casePicture(body).element;
    this.case.append(glass);
    this.element = element('div', { class: 'attract-model' }, this.case);
  }

  /** A close view has only the screen and what is next to it. */
  framed(view: 'whole' | 'close'): HTMLElement {
    const { size, essential, setting } = this.machine.body;
    const frame = view === 'close' ? essential : { x: 0, y: 0, ...size };
    placeWithin(this.case, rect(-frame.x, -frame.y, size.width, size.height), frame);
    this.element.style.setProperty('--aspect', String(frame.width / frame.height));
    this.element.style.setProperty('--glow', setting.glow);
    this.element.dataset.view = view;
    return element('div', { class: 'attract-stand' }, this.element);
  }

  show(picture: Picture): void {
    this.bordered.update(picture);
    this.canvas.getContext('2d')?.putImageData(this.bordered.image, 0, 0);
  }
}
