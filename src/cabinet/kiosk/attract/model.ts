import { rect } from '../../../display/geometry';
import type { Picture } from '../../../display/picture';
import { bodyOf } from '../../../machines/bodies';
import type { Machine } from '../../../machines/machine';
import { element } from '../../dom';
import { BorderedImage } from '../../glass/bordered';
import { glassAspect } from '../../glass/projection';
import { casePicture } from '../../page/case/case-picture';
import { largestIn } from '../../page/fit';
import { placeWithin } from '../../page/place';

/** A machine in its case, with a plain 2D canvas: it uses no WebGL context and no texture. */
export class Model {
  private readonly element: HTMLElement;
  private readonly case: HTMLElement;
  private readonly bordered: BorderedImage;
  private readonly canvas: HTMLCanvasElement;

  constructor(private readonly machine: Machine) {
    const { display } = machine;
    const body = bodyOf(machine);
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
    const { size, essential, setting } = bodyOf(this.machine);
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
