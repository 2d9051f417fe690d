import source from '../../../roms-fonts/display.txt?raw';
import { drawText, parseFont } from '../../display/font';
import type { Framebuffer, Paint } from '../../display/framebuffer';
import { centred, type Rect } from '../../display/geometry';

const FONT = parseFont(source);

/** The face that the colour machines share for tiles and hexagons. */
export function drawLarge(
  target: Framebuffer,
  box: Rect,
  text: string,
  paint: Paint,
  stretch: number,
): void {
  const size = { width: text.length * FONT.width * stretch, height: FONT.height };
  drawText(target, FONT, centred(size, box), text, paint, { stretch });
}
