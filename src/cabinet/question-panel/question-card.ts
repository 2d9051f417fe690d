import fontSource from '../../../roms-fonts/st.txt?raw';
import { wrap } from '../../common/wrap';
import { drawText, parseFont } from '../../display/font';
import { Framebuffer } from '../../display/framebuffer';
import {
  initialOf,
  QUESTION_COLUMNS,
  QUESTION_ROWS,
  type Question,
} from '../../questions/question';
import { element } from '../tools/dom';

const FONT = parseFont(fontSource);
const WHITE = 0xffffffff;

function screenPicture(text: string): HTMLCanvasElement {
  const [width, height] = [QUESTION_COLUMNS * FONT.width, QUESTION_ROWS * FONT.height];
  const picture = new Framebuffer(width, height);
  wrap(text, QUESTION_COLUMNS, QUESTION_ROWS).forEach((line, row) =>
    drawText(picture, FONT, { x: 0, y: row * FONT.height }, line, 1),
  );
  const { buffer } = Uint32Array.from(picture.pixels, (isInk) => (isInk ? WHITE : 0));
  const canvas = element('canvas', {
    width: String(width),
    height: String(height),
    role: 'img',
    'aria-label': text,
  });
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(buffer), width), 0, 0);
  return canvas;
}

/** A question as the ST will show it, with its cell and its answer. */
export function questionCard(question: Question & { row: number }): HTMLElement {
  const { text, answer, alternatives, row } = question;
  const initial = initialOf(question);
  const others = alternatives.length > 0 ? ` · also ${alternatives.join(', ')}` : '';
  return element(
    'li',
    { class: 'card' },
    screenPicture(text),
    element('span', { class: 'hexagon', role: 'img', 'aria-label': `Cell ${initial}` }, initial),
    element('p', {}, element('strong', {}, answer), element('small', {}, `Row ${row}${others}`)),
  );
}
